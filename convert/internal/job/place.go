package job

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// PlaceOfString returns where the source first has text between quotes, or [ir.NoPos]. It is for what keeps no
// position, such as the triple.
func (j *Job) PlaceOfString(text string) ir.Pos {
	return ir.Pos(strings.Index(j.Module.Source.Text, `"`+text+`"`) + 1)
}
