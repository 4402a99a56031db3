package coerce_test

import (
	"fmt"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// checkLoad stores two values of one type side by side, and checks a replacement for a load from them.
func checkLoad(t *testing.T, order string, stored *ir.Type, offset uint64, loaded *ir.Type,
	replacement func(b *coerce.Builder, x, y ir.Value) ir.Value,
) {
	t.Helper()
	text := fmt.Sprintf(`target datalayout = "%s"
@bytes = global [16 x i8] c"0123456789:;<=>?"
@out = global [16 x i8] zeroinitializer
define void @f() {
  %%x = load %[2]s, ptr @bytes, align 1
  %%y = load %[2]s, ptr getelementptr (%[2]s, ptr @bytes, i64 1), align 1
  %%v = load %[4]s, ptr getelementptr (i8, ptr @bytes, i64 %[3]d), align 1
  store %[4]s %%v, ptr @out, align 1
  ret void
}`, order, stored, offset, loaded)
	irtest.CheckProgram(t, text, func(m *ir.Module) error {
		layout, err := irutil.LayoutOf(m)
		insts := m.Func("f").Blocks[0].Insts
		x, y, load := insts[0], insts[1], insts[2]
		e := irutil.NewEditor(m.Func("f"))
		b := coerce.At(e, layout, ir.Before(load))
		e.Replace(load, replacement(&b, x, y))
		e.Close()
		return err
	})
}

func TestBytesAreThoseOfMemory(t *testing.T) {
	types := []*ir.Type{
		ir.I8, ir.I16, ir.I32, ir.I64, ir.Float, ir.Double,
		ir.VectorOf(2, ir.Float), ir.VectorOf(4, ir.I16), ir.VectorOf(4, ir.I8), ir.VectorOf(2, ir.I16),
	}
	for _, order := range []string{"e", "E"} {
		layout, _ := irutil.ParseLayout(order)
		for _, stored := range types {
			whole, _ := layout.StoreSize(stored)
			for _, loaded := range types {
				size, _ := layout.StoreSize(loaded)
				for offset := range whole {
					if can := coerce.CanExtract(layout, stored, offset, loaded); can != (offset+size <= whole) {
						t.Errorf("CanExtract(%s, %d, %s) = %v", stored, offset, loaded, can)
					} else if can {
						checkLoad(t, order, stored, offset, loaded, func(b *coerce.Builder, x, _ ir.Value) ir.Value {
							return b.Extract(x, offset, loaded)
						})
					}
				}
				if size == 2*whole {
					checkLoad(t, order, stored, 0, loaded, func(b *coerce.Builder, x, y ir.Value) ir.Value {
						return b.Join(loaded, x, y)
					})
				}
			}
		}
	}
}

func TestNonIntegralPointersHaveNoBytes(t *testing.T) {
	layout, _ := irutil.ParseLayout("e-ni:1")
	managed := ir.PointerType(1)
	if coerce.CanCast(layout, managed, ir.I64) || coerce.CanSplat(layout, ir.NewInt(ir.I8, 1), managed) {
		t.Error("a non-integral pointer is converted")
	}
	if !coerce.CanCast(layout, ir.Ptr, ir.I64) || !coerce.CanExtract(layout, ir.StructOf(false, ir.I8, managed), 8, managed) {
		t.Error("a sound conversion is refused")
	}
}
