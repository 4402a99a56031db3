package debug

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// instance is a variable in one inlined copy of its function.
type instance struct {
	variable  ir.Value
	inlinedAt *ir.MDNode
}

func instanceOf(record *ir.Inst) instance {
	l, _ := record.Loc().Location()
	return instance{record.Args[transform.VariableArg], l.InlinedAt}
}

func assignID(inst *ir.Inst) *ir.MDNode { return inst.Attachments.Get("DIAssignID") }

// storage says where the value of an assignment is, just after its record.
type storage uint8

const (
	inOperand storage = iota // the variable has no memory any more
	inMemory                 // the store, or the alloca, has been executed
	inDoubt                  // the store has moved or gone, and a call might change the variable unseen
)

// untrackAssignments replaces the assignment records of a function. To keep only their values would be wrong for
// a variable in memory, which changes without a record:
//
//	int x = 1; scanf("%d", &x);
//
// So a variable that one alloca always holds gets a declare. Any other gets a value record for each assignment, which
// points into memory if the store is still there.
func (c *converter) untrackAssignments(f *ir.Function) {
	storages := findStorages(f)
	homes := findHomes(f, storages)
	followCalls(f, homes)
	for _, b := range f.Blocks {
		b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool {
			inst.Attachments = inst.Attachments.Without("DIAssignID")
			if inst.DebugOp() != ir.OpDbgAssign {
				return false
			}
			args, home := inst.Args, homes[instanceOf(inst)]
			switch {
			case home == inst:
				setRecord(inst, ir.OpDbgDeclare, args[transform.AddressArg], args[transform.VariableArg], placeOf(inst).Node())
			case home != nil:
				return true
			case storages[inst] == inMemory:
				setRecord(inst, ir.OpDbgValue, args[transform.AddressArg], args[transform.VariableArg], dereferenced(placeOf(inst)))
			case storages[inst] == inDoubt:
				c.lose(lostLocations)
				optimiseOut(inst)
			default:
				setRecord(inst, ir.OpDbgValue, args[:transform.AssignIDArg]...)
			}
			return false
		})
	}
}

// addressOf returns the address of an assignment, or nil if it has none any more.
func addressOf(assignment *ir.Inst) ir.Value {
	address, ok := assignment.Args[transform.AddressArg].(*ir.MDValue)
	if !ok || ir.IsUndef(address.Value) || ir.IsPoison(address.Value) {
		return nil
	}
	if _, ok := ir.DIExprOf(assignment.Args[transform.AddressExpressionArg]); !ok {
		return nil
	}
	return address.Value
}

// placeOf returns the expression that a declare would have in place of an assignment.
func placeOf(assignment *ir.Inst) ir.DIExpr {
	address, _ := ir.DIExprOf(assignment.Args[transform.AddressExpressionArg])
	return slices.Concat(address, fragmentOf(assignment.Args[transform.ExpressionArg]))
}

// marksAlloca reports whether an assignment is the one that ties its variable to an alloca.
func marksAlloca(assignment *ir.Inst) bool {
	alloca := ir.DefBy(addressOf(assignment), ir.OpAlloca)
	return alloca != nil && assignID(alloca) == assignment.Args[transform.AssignIDArg]
}

// followCalls says that a variable without a home is in its alloca after each call that is given the alloca.
func followCalls(f *ir.Function, homes map[instance]*ir.Inst) {
	markers := map[ir.Value][]*ir.Inst{} // by their allocas
	for inst := range f.Insts() {
		if inst.DebugOp() == ir.OpDbgAssign && homes[instanceOf(inst)] == nil && marksAlloca(inst) {
			markers[addressOf(inst)] = append(markers[addressOf(inst)], inst)
		}
	}
	if len(markers) == 0 {
		return
	}
	for _, b := range f.Blocks {
		insts := make([]*ir.Inst, 0, len(b.Insts))
		for _, inst := range b.Insts {
			insts = append(insts, inst)
			if inst.Op != ir.OpCall || inst.Intrinsic() != ir.NotIntrinsic {
				continue
			}
			for _, arg := range inst.CallArgs() {
				for _, marker := range markers[arg] {
					record := f.NewInst(ir.OpDbgValue, ir.Void,
						&ir.MDValue{Value: arg}, marker.Args[transform.VariableArg], dereferenced(placeOf(marker)))
					record.Parent = b
					record.SetLoc(marker.Loc())
					insts = append(insts, record)
				}
			}
		}
		b.Insts = insts
	}
}

func findStorages(f *ir.Function) map[*ir.Inst]storage {
	storages := map[*ir.Inst]storage{}
	stores := map[ir.Value]*ir.Inst{} // the last one so far with each ID
	for inst := range f.Insts() {
		if id := assignID(inst); id != nil {
			stores[id] = inst
		}
		if inst.DebugOp() != ir.OpDbgAssign || addressOf(inst) == nil {
			continue
		}
		storages[inst] = inDoubt
		store := stores[inst.Args[transform.AssignIDArg]]
		if store != nil && (store.Op == ir.OpAlloca || store.Parent == inst.Parent) {
			storages[inst] = inMemory
		}
	}
	return storages
}

// findHomes returns, for each variable that is always in one alloca, the record that ties it to that alloca.
func findHomes(f *ir.Function, storages map[*ir.Inst]storage) map[instance]*ir.Inst {
	homes := map[instance]*ir.Inst{}
	for inst := range f.Insts() {
		if op := inst.DebugOp(); op == ir.OpInvalid || op == ir.OpDbgLabel {
			continue
		}
		key := instanceOf(inst)
		home, seen := homes[key]
		switch {
		case storages[inst] != inMemory:
			homes[key] = nil
		case !seen:
			homes[key] = nil
			if marksAlloca(inst) {
				homes[key] = inst
			}
		case home != nil && baseOf(addressOf(inst)) != addressOf(home):
			homes[key] = nil
		}
	}
	return homes
}

// baseOf returns the pointer that an address is an offset from.
func baseOf(address ir.Value) ir.Value {
	for range ir.MaxNesting { // unreachable code may have a cycle
		inst, ok := address.(*ir.Inst)
		if !ok || inst.Op != ir.OpGetElementPtr && inst.Op != ir.OpBitCast {
			break
		}
		address = inst.Args[0]
	}
	return address
}
