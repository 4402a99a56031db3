package verify

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/gopt/gopt/ir"
)

// isNil also sees a nil pointer inside the interface.
func isNil(v ir.Value) bool {
	value := reflect.ValueOf(v)
	return v == nil || value.Kind() == reflect.Pointer && value.IsNil()
}

// checkConstant checks root and its parts. A part is checked before the rule of its user, which may look into it.
func (v *verifier) checkConstant(root ir.Constant) error {
	v.constants = v.constants[:0]
	if err := v.enterConstant(root); err != nil {
		return err
	}
	for i := 0; i < len(v.constants); i++ { //nolint:intrange // the queue grows meanwhile
		for _, part := range ir.Parts(v.constants[i]) {
			if err := v.enterConstant(part); err != nil {
				return err
			}
		}
	}
	for _, c := range slices.Backward(v.constants) {
		if err := v.checkComposite(c); err != nil {
			return err
		}
	}
	return nil
}

// enterConstant checks a constant without parts, and queues any other.
func (v *verifier) enterConstant(c ir.Constant) error {
	if isNil(c) {
		return errors.New("a constant is nil")
	}
	t := c.Type()
	if t == nil {
		return errors.New("a constant's type is nil")
	}
	fits := t != ir.Void && t != ir.MetadataType && t.Kind() != ir.FuncKind
	switch c := c.(type) {
	case *ir.ConstInt:
		fits = t.IsInt()
	case *ir.ConstFloat:
		fits = t.IsFloat()
	case *ir.Function:
		if c.Module != v.module {
			return fmt.Errorf("%s is a function of another module", c.Ref())
		}
		return v.checkGlobalListed(c)
	case *ir.Variable, *ir.Alias:
		return v.checkGlobalListed(c.(ir.Global))
	case *ir.ConstBlockAddress:
		return v.checkBlockAddress(c)
	case *ir.ConstAggregate, *ir.ConstSplat, *ir.ConstExpr, *ir.ConstWrapper:
		v.constants = append(v.constants, c)
	}
	if !fits {
		return fmt.Errorf("this kind of constant can't have type %s", t)
	}
	return v.checkTypeListed(t)
}

func (v *verifier) checkBlockAddress(c *ir.ConstBlockAddress) error {
	switch b := c.Block; {
	case b == nil:
		return errors.New("the block of a blockaddress is nil")
	case !v.seesAllBodies:
	case b.Parent == nil || !isBlockOf(b.Parent, b):
		return fmt.Errorf("blockaddress names %s, which is in no function", b.Ref())
	case v.checkGlobalListed(b.Parent) != nil:
		return errNotListed(b.Parent.Ref())
	case !b.AddressTaken:
		return fmt.Errorf("blockaddress names %s, whose AddressTaken is not set", b.Ref())
	}
	return checkPointer("a blockaddress", c.Type())
}

func (v *verifier) checkComposite(c ir.Constant) error {
	switch c := c.(type) {
	case *ir.ConstAggregate:
		return checkAggregate(c)
	case *ir.ConstSplat:
		if !c.Type().IsVector() {
			return fmt.Errorf("a splat must be a vector, not %s", c.Type())
		}
		return checkType("the lane of the splat", c.Lane.Type(), c.Type().Elem())
	case *ir.ConstExpr:
		if err := v.checkExpr(c); err != nil {
			return fmt.Errorf("in a constant expression: %w", err)
		}
		return nil
	}
	return checkWrapper(c.(*ir.ConstWrapper))
}

func checkWrapper(c *ir.ConstWrapper) error {
	if c.Keyword == "ptrauth" && (len(c.Args) < 2 || len(c.Args) > 5) {
		return fmt.Errorf("ptrauth takes 2 to 5 operands, not %d", len(c.Args))
	}
	return checkPointer("the operand of "+c.Keyword, c.Type())
}

func checkAggregate(c *ir.ConstAggregate) error {
	t := c.Type()
	switch {
	case !t.IsAggregate() && (!t.IsVector() || t.IsScalable() || t.Len() == 0):
		return fmt.Errorf("a constant of type %s can't list members", t)
	case uint64(len(c.Members)) != t.Len():
		return fmt.Errorf("a constant of type %s must list %d members, not %d", t, t.Len(), len(c.Members))
	}
	for i, member := range c.Members {
		if want := t.Member(uint64(i)); member.Type() != want {
			return fmt.Errorf("member %d of a constant %s must have type %s, not %s", i, t, want, member.Type())
		}
	}
	return nil
}

func (v *verifier) checkExpr(c *ir.ConstExpr) error {
	if err := checkForm(&c.Operation, len(c.Args)); err != nil {
		return err
	}
	if err := v.checkTypeListed(c.Elem); err != nil {
		return err
	}
	v.exprArgs = v.exprArgs[:0]
	for _, arg := range c.Args {
		v.exprArgs = append(v.exprArgs, arg)
	}
	return v.checkOperation(&c.Operation, v.exprArgs)
}
