package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// debugIntrinsics are what stands for the records where a module has none. The first also serves for the
// records that have no intrinsic: they all begin with a value, a variable and an expression.
var debugIntrinsics = [...]struct {
	op      ir.Opcode
	name    string
	numArgs int
}{
	{ir.OpDbgValue, "llvm.dbg.value", 3},
	{ir.OpDbgDeclare, "llvm.dbg.declare", 3},
	{ir.OpDbgLabel, "llvm.dbg.label", 1},
	{ir.OpDbgAssign, "llvm.dbg.assign", 6},
}

// debugIntrinsicSet has a bit for each of debugIntrinsics.
type debugIntrinsicSet uint8

func (p *printer) debugRecord(op ir.Opcode, args []ir.Value, loc *ir.MDNode) {
	p.text("    ")
	p.text(op.String())
	p.text("(")
	for _, arg := range args {
		p.value(arg)
		p.text(", ")
	}
	p.node(loc)
	p.text(")\n")
}

// debugCall prints a record as a call.
func (p *printer) debugCall(record *ir.Inst) {
	which := 0
	for i, intrinsic := range debugIntrinsics {
		if intrinsic.op == record.Op && (record.Op != ir.OpDbgAssign || feature.DbgAssign.Row().In(p.module.Dialect.Release())) {
			which = i
		}
	}
	p.intrinsics |= 1 << which
	p.text("  call void @")
	p.text(debugIntrinsics[which].name)
	p.text("(")
	p.operands(record.Args[:min(len(record.Args), debugIntrinsics[which].numArgs)])
	p.text(")")
	p.attachments(", ", record.Attachments)
	p.text("\n")
}

// addedIntrinsics declares what debugCall has called.
func (p *printer) addedIntrinsics(a *additions) {
	for i, intrinsic := range debugIntrinsics {
		if a.intrinsics&^a.declared&(1<<i) == 0 {
			continue
		}
		if f := p.module.Func(intrinsic.name); f == nil || f.Implicit {
			p.text("\ndeclare void @" + intrinsic.name + "(metadata" + strings.Repeat(", metadata", intrinsic.numArgs-1) + ")\n")
		}
	}
	a.declared = a.intrinsics
}
