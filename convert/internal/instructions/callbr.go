package instructions

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// convertCallBr spells the labels of asm goto as the release does. They keep their place among the constraints, since
// the assembly text counts its operands.
//
//	callbr void asm "jmp ${0:l}", "X"(i8* blockaddress(@f, %out)) to label %next [label %out]
//	callbr void asm "jmp ${0:l}", "!i"() to label %next [label %out]
func convertCallBr(j *job.Job, e *irutil.Editor, call *ir.Inst) {
	pos := job.Place(call)
	asm, isAsm := call.Callee().(*ir.InlineAsm)
	if !j.Require(pos, feature.CallBr) || !isAsm {
		j.Require(pos, feature.CallBrIntrinsics)
		return
	}
	if call.Typ != ir.Void && j.Require(pos, feature.CallBrOutputs) && isUsedOnIndirectEdge(e, call) {
		j.Require(pos, feature.CallBrIndirectOutputs)
	}
	operands := asmOperands(call, asm)
	switch hasLabels := strings.Contains(asm.Constraints, "!"); {
	case len(call.Blocks) == 1 || hasLabels == j.Has(feature.CallBrLabels):
		return
	case hasLabels:
		labelsToAddresses(j, e, call, operands)
	default:
		addressesToLabels(j, e, call, operands)
	}
	setAsmOperands(e, call, *asm, operands)
}

func isUsedOnIndirectEdge(e *irutil.Editor, call *ir.Inst) bool {
	next := irutil.Edge{From: call.Parent}
	for use := range e.Users(call) {
		block := use.Point().Block
		if isOnNext := block == call.Parent && use.Inst.Parent == next.To(); !isOnNext && !e.EdgeDominates(next, block) {
			return true
		}
	}
	return false
}

// asmOperand is a constraint, with its argument if it takes one.
type asmOperand struct {
	constraint string
	arg        ir.Value
	attrs      *ir.AttrSet
}

func asmOperands(call *ir.Inst, asm *ir.InlineAsm) (operands []asmOperand) {
	withArgs, next := map[string]bool{}, 0
	for constraint := range asm.ArgConstraints() {
		withArgs[constraint] = true
	}
	for constraint := range strings.SplitSeq(asm.Constraints, ",") {
		operand := asmOperand{constraint: constraint}
		if withArgs[constraint] {
			operand.arg, operand.attrs = call.Args[next], call.Call.ArgAttrs[next]
			next++
		}
		operands = append(operands, operand)
	}
	return operands
}

func labelsToAddresses(j *job.Job, e *irutil.Editor, call *ir.Inst, operands []asmOperand) {
	targets, seen := call.Blocks[1:], map[*ir.Block]bool{call.Blocks[0]: true}
	for i, operand := range operands {
		if !strings.HasPrefix(operand.constraint, "!") || len(targets) == 0 {
			continue
		}
		if seen[targets[0]] {
			j.Lacks(job.Place(call), "a callbr with two edges to one block", feature.CallBrLabels.Row())
		}
		seen[targets[0]] = true
		operands[i] = asmOperand{constraint: "X", arg: e.Builder(ir.Before(call)).BlockAddress(targets[0])}
		targets = targets[1:]
	}
}

// addressesToLabels also puts the targets in the order of their constraints. Of two addresses of one block, the first
// is a plain input such as &&out.
func addressesToLabels(j *job.Job, e *irutil.Editor, call *ir.Inst, operands []asmOperand) {
	missing, targets := slices.Clone(call.Blocks[1:]), []*ir.Block(nil)
	for i, operand := range slices.Backward(operands) {
		if address, ok := operand.arg.(*ir.ConstBlockAddress); ok {
			if at := slices.Index(missing, address.Block); at >= 0 {
				missing, targets = slices.Delete(missing, at, at+1), slices.Insert(targets, 0, address.Block)
				operands[i] = asmOperand{constraint: "!i"}
			}
		}
	}
	if len(missing) > 0 {
		j.Refusef(job.Place(call), "LLVM %d needs an operand of callbr for its target %s", j.Release, missing[0].Ref())
		return
	}
	e.Update(call, func() { call.Blocks = slices.Concat(call.Blocks[:1], targets) })
}

func setAsmOperands(e *irutil.Editor, call *ir.Inst, asm ir.InlineAsm, operands []asmOperand) {
	var (
		constraints []string
		args        []ir.Value
		types       []*ir.Type
	)
	site := *call.Call
	site.ArgAttrs = nil
	for _, operand := range operands {
		if constraints = append(constraints, operand.constraint); operand.arg != nil {
			args, types = append(args, operand.arg), append(types, operand.arg.Type())
			site.ArgAttrs = append(site.ArgAttrs, operand.attrs)
		}
	}
	signature := ir.FuncOf(call.Typ, false, types...)
	asm.Constraints, asm.Typ = strings.Join(constraints, ","), e.Func().Module.Dialect.PointerTo(signature, asm.Typ.AddrSpace())
	e.Update(call, func() {
		bundled := call.Args[len(call.CallArgs()) : len(call.Args)-1]
		call.Args, call.Elem, call.Call = append(append(args, bundled...), &asm), signature, &site
	})
}
