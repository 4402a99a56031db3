package llirpass

import (
	"math/big"
	"reflect"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
)

// copier makes a deep copy of a module, because printing one writes to it. llir has no way to copy, and its
// Operands methods miss some operands, so this goes by reflection. Types and numbers are shared.
type copier struct {
	float  func(*constant.Float) (constant.Constant, error)
	copies map[address]reflect.Value

	blockAddresses []*constant.BlockAddress
	// cyclic holds a node of every cycle of metadata: one that was met again while it was open, still being copied.
	cyclic []metadata.Definition
	open   map[metadata.Definition]bool
}

type address struct {
	typ     reflect.Type
	pointer uintptr
}

// badConstant stands for a constant that can't cross. It fails when it is printed, where its place is known.
type badConstant struct {
	constant.Constant
	cause error
}

func (c badConstant) Ident() string  { panic(c.cause) }
func (c badConstant) String() string { panic(c.cause) }

func newCopier(float func(*constant.Float) (constant.Constant, error)) *copier {
	return &copier{float: float, copies: map[address]reflect.Value{}, open: map[metadata.Definition]bool{}}
}

func (c *copier) module(m *llir.Module) *llir.Module {
	c.detach(reflect.ValueOf(&m).Elem())
	for i, node := range m.MetadataDefs {
		m.MetadataDefs[i] = printedWhole(node)
	}
	return m
}

// detach replaces all that v refers to with copies. v is settable.
func (c *copier) detach(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(c.pointer(v))
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(c.mended(c.value(v.Elem())))
		}
	case reflect.Slice:
		if kind := v.Type().Elem().Kind(); v.Len() > 0 && kind != reflect.Uint8 {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
			for i := range v.Len() {
				c.detach(v.Index(i))
			}
		}
	case reflect.Map:
		if isLLIR(v.Type().Elem()) {
			copied := reflect.MakeMap(v.Type())
			for key, entry := range v.Seq2() {
				copied.SetMapIndex(key, c.value(entry))
			}
			v.Set(copied)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			field := v.Field(i)
			if !field.CanSet() { // a front end's own type may hold an llir value in an unexported field
				field = reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
				if !isLLIR(field.Type()) {
					continue
				}
			}
			c.detach(field)
		}
	}
}

func (c *copier) value(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Pointer {
		return c.pointer(v)
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	c.detach(copied)
	return copied
}

func (c *copier) pointer(v reflect.Value) reflect.Value {
	if v.IsNil() {
		return v
	}
	switch v.Interface().(type) {
	case types.Type, *big.Int, *big.Float:
		return v
	}
	key := address{v.Type(), v.Pointer()}
	copied, ok := c.copies[key]
	if ok {
		if node, isNode := copied.Interface().(metadata.Definition); isNode && c.open[node] {
			c.cyclic = append(c.cyclic, node)
		}
		return copied
	}
	copied = reflect.New(v.Type().Elem())
	c.copies[key] = copied
	if node, isNode := copied.Interface().(metadata.Definition); isNode {
		c.open[node] = true
		defer delete(c.open, node)
	}
	copied.Elem().Set(v.Elem())
	c.detach(copied.Elem())
	return copied
}

// mended returns a copied value in a form that llir prints rightly.
func (c *copier) mended(v reflect.Value) reflect.Value {
	if v.Kind() != reflect.Pointer || v.IsNil() {
		return v
	}
	switch value := v.Interface().(type) {
	case *constant.Float:
		mended, err := c.float(value)
		if err != nil {
			mended = badConstant{value, err}
		}
		return reflect.ValueOf(mended)
	case *constant.Int:
		if value.Typ != nil && value.Typ.BitSize == 1 && value.X != nil {
			value.X = big.NewInt(int64(value.X.Bit(0))) // llir panics on i1 -1
		}
	case *constant.BlockAddress:
		c.blockAddresses = append(c.blockAddresses, value)
	}
	return v
}

// isLLIR reports whether t is one of llir's types, or a pointer to or a slice of one.
func isLLIR(t reflect.Type) bool {
	for t.Name() == "" && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice) {
		t = t.Elem()
	}
	return strings.HasPrefix(t.PkgPath(), "github.com/llir/llvm/")
}
