package job

import (
	"cmp"
	"strings"

	"github.com/gopt/gopt/ir"
)

// PlaceOfString returns where the source first has text between quotes, or [ir.NoPos]. It is for what keeps no
// position, such as the triple.
func (j *Job) PlaceOfString(text string) ir.Pos {
	return ir.Pos(strings.Index(j.Module.Source.Text, `"`+text+`"`) + 1)
}

// Place returns the position to blame for an instruction: its own, or its function's if a pass made it.
func Place(inst *ir.Inst) ir.Pos { return cmp.Or(inst.Pos, inst.Parent.Parent.Pos) }
