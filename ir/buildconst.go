package ir

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
)

// Const returns a Go value as a constant of type t.
//
//	nil                       zero, or null
//	bool                      i1
//	an integer or *big.Int    an integer that holds it, signed or unsigned; float or double
//	float32, float64          float, rounded to nearest, or double
//	string                    an array of i8, padded with NULs; a pointer, as from Builder.CString
//	a slice, array or struct  an array, vector or struct with as many members
//	Constant                  itself
func (b Builder) Const(t *Type, value any) Constant {
	if err := wantSized(t); err != nil {
		b.fail(err)
		return Poison(I8)
	}
	c, err := b.constant(t, reflect.ValueOf(value))
	if err != nil {
		b.fail(err)
		return Poison(t)
	}
	return c
}

func (b Builder) constant(t *Type, v reflect.Value) (Constant, error) {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	switch kind := v.Kind(); {
	case !v.IsValid():
		return Zero(t), nil
	case kind == reflect.Pointer && !v.IsNil() && v.CanInterface():
		switch v := v.Interface().(type) {
		case Constant:
			return v, wantType("the constant", v, t)
		case *big.Int:
			return intConstant(t, new(big.Int).Set(v))
		}
	case kind == reflect.Bool && t == I1:
		return Bool(v.Bool()), nil
	case v.CanInt():
		return intConstant(t, big.NewInt(v.Int()))
	case v.CanUint():
		return intConstant(t, new(big.Int).SetUint64(v.Uint()))
	case v.CanFloat():
		return floatConstant(t, float32(v.Float()), v.Float())
	case kind == reflect.String && t == b.PointerTo(I8):
		c := b.CString(v.String())
		return c, wantType("the address of a string", c, t)
	case kind == reflect.String && t.kind == ArrayKind && t.elem == I8 && uint64(v.Len()) <= t.Len():
		return NewString(v.String() + string(make([]byte, t.Len()-uint64(v.Len())))), nil
	case kind == reflect.Slice, kind == reflect.Array:
		return b.aggregate(t, v.Len(), v.Index)
	case kind == reflect.Struct:
		return b.aggregate(t, v.NumField(), v.Field)
	}
	return nil, fmt.Errorf("this Go %s can't be a constant of type %s", v.Type(), t)
}

func intConstant(t *Type, v *big.Int) (Constant, error) {
	if t.IsFloat() {
		exact := new(big.Float).SetInt(v)
		single, _ := exact.Float32()
		double, _ := exact.Float64()
		return floatConstant(t, single, double)
	}
	if t.IsInt() {
		if c := NewBigInt(t, v); v.Sign() >= 0 && v.BitLen() <= t.Bits() || c.Big().Cmp(v) == 0 {
			return c, nil
		}
	}
	return nil, fmt.Errorf("%s doesn't fit in %s", v, t)
}

// floatConstant takes the number in both formats, because rounding twice can be off by one place.
func floatConstant(t *Type, single float32, double float64) (Constant, error) {
	switch {
	case t == Float:
		return NewFloatBits(t, 0, uint64(math.Float32bits(single))), nil
	case t == Double:
		return NewFloatBits(t, 0, math.Float64bits(double)), nil
	case t.IsFloat():
		return nil, fmt.Errorf("no Go type is like %s: use NewFloatBits, or convert a double", t)
	}
	return nil, fmt.Errorf("the float %v can't be a constant of type %s", double, t)
}

func (b Builder) aggregate(t *Type, count int, member func(int) reflect.Value) (Constant, error) {
	if !t.IsAggregate() && !t.IsVector() || t.scalable || t.Len() != uint64(count) {
		return nil, fmt.Errorf("%d members don't make a constant of type %s", count, t)
	}
	if count == 0 {
		return Zero(t), nil
	}
	members := make([]Constant, count)
	for i := range members {
		var err error
		if members[i], err = b.constant(t.Member(uint64(i)), member(i)); err != nil {
			return nil, fmt.Errorf("member %d: %w", i, err)
		}
	}
	return NewAggregate(t, members...), nil
}
