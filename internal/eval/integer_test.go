package eval

import (
	"slices"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func evaluatorFor(t *testing.T, dataLayout string) Evaluator {
	t.Helper()
	m := &ir.Module{DataLayout: dataLayout}
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		t.Fatal(err)
	}
	return New(m, layout)
}

// defineInteger gives the result of an operation on unsigned x and y of n bits. ok is false for poison and for
// undefined behaviour.
func defineInteger(o ir.Operation, n, x, y int64) (result int64, ok bool) {
	sx, sy := x<<(64-n)>>(64-n), y<<(64-n)>>(64-n)
	if o.Op == ir.OpICmp {
		truth := map[ir.Predicate]bool{
			ir.EQ: x == y, ir.NE: x != y, ir.UGT: x > y, ir.UGE: x >= y, ir.ULT: x < y, ir.ULE: x <= y,
			ir.SGT: sx > sy, ir.SGE: sx >= sy, ir.SLT: sx < sy, ir.SLE: sx <= sy,
		}
		return map[bool]int64{true: 1}[truth[o.Pred]], true
	}
	results := map[ir.Opcode]int64{
		ir.OpAdd: x + y, ir.OpSub: x - y, ir.OpMul: x * y, ir.OpAnd: x & y, ir.OpOr: x | y, ir.OpXor: x ^ y,
	}
	if y < n {
		results[ir.OpShl], results[ir.OpLShr], results[ir.OpAShr] = x<<y, x>>y, sx>>y
	}
	if y != 0 {
		results[ir.OpUDiv], results[ir.OpURem] = x/y, x%y
	}
	if y != 0 && sx/sy < 1<<(n-1) {
		results[ir.OpSDiv], results[ir.OpSRem] = sx/sy, sx%sy
	}
	result, ok = results[o.Op]
	return result & (1<<n - 1), ok
}

// valuesOf lists what an integer or undef can be.
func valuesOf(c ir.Constant) (values []int64) {
	if number, ok := c.(*ir.ConstInt); ok {
		x, _ := number.Uint64()
		return []int64{int64(x)}
	}
	for x := range int64(1) << c.Type().Bits() {
		values = append(values, x)
	}
	return values
}

func checkRefinement(t *testing.T, e Evaluator, o ir.Operation, a, b ir.Constant) {
	t.Helper()
	var possible []int64
	mayBePoison := false
	for _, x := range valuesOf(a) {
		for _, y := range valuesOf(b) {
			result, ok := defineInteger(o, int64(a.Type().Bits()), x, y)
			possible, mayBePoison = append(possible, result), mayBePoison || !ok
		}
	}
	got := e.Inst(&ir.Inst{Operation: o}, []ir.Constant{a, b})
	legal := got != nil && got.Type() == o.Typ
	switch {
	case legal && mayBePoison:
		legal = isPoison(got) || isUndef(a) || isUndef(b)
	case legal:
		legal = !isPoison(got) && all(valuesOf(got), func(x int64) bool { return slices.Contains(possible, x) })
	}
	if !legal {
		t.Errorf("%s %s on %s %v, %v: got %#v", o.Op, o.Pred, a.Type(), valuesOf(a), valuesOf(b), got)
	}
}

func TestEverySmallIntegerOperation(t *testing.T) {
	e := evaluatorFor(t, "e")
	for bits := 1; bits <= 5; bits++ {
		typ := ir.IntType(bits)
		var operations []ir.Operation
		for op := range ir.NumOpcodes {
			if op.IsIntBinary() {
				operations = append(operations, ir.Operation{Op: op, Typ: typ})
			}
		}
		for pred := ir.EQ; pred <= ir.SLE; pred++ {
			operations = append(operations, ir.Operation{Op: ir.OpICmp, Pred: pred, Typ: ir.I1})
		}
		operands := []ir.Constant{ir.Undef(typ)}
		for x := range int64(1) << bits {
			operands = append(operands, ir.NewInt(typ, x))
		}
		for _, o := range operations {
			for _, a := range operands {
				for _, b := range operands {
					checkRefinement(t, e, o, a, b)
				}
			}
		}
	}
}

func TestExpressionsStaySmall(t *testing.T) {
	e := evaluatorFor(t, "e")
	global := &ir.Variable{Symbol: ir.Symbol{Typ: ir.Ptr, ValueType: ir.I8}}
	c := e.cast(ir.OpPtrToInt, global, ir.I64)
	doublings := 0
	for ; c != nil && doublings < 64; doublings++ {
		c = e.intBinary(ir.OpAdd, c, c)
	}
	if doublings < 2 || doublings > 6 {
		t.Errorf("an expression doubled %d times", doublings)
	}
}
