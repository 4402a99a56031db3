package retyped

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// callGraph says which functions LLVM could inline into which. Only those matter to a local: it is dead before and
// after its function, and what stays behind a call is never compared with what the local was merged into.
type callGraph struct {
	numbers map[callTarget]int32
	callees edges
}

// callTarget is a function, or stands for all of a signature whose address is taken. The zero value calls all.
type callTarget struct {
	function  *ir.Function
	signature *ir.Type
}

func newCallGraph(m *ir.Module, onlyCalled map[*ir.Function]bool) *callGraph {
	c := &callGraph{numbers: map[callTarget]int32{}}
	for _, f := range m.Funcs {
		caller := callTarget{function: f}
		c.link(callTarget{}, caller)
		if !onlyCalled[f] {
			c.link(callTarget{signature: signatureOf(f.ValueType)}, caller)
		}
		for inst := range f.Insts() {
			if inst.Call == nil {
				continue
			}
			switch callee := inst.CalledFunc(); {
			case callee == nil:
				c.link(caller, callTarget{signature: signatureOf(inst.Elem)})
			case strings.HasPrefix(callee.Name, "llvm.coro."): // a coroutine's locals live on while it is suspended
				c.link(caller, callTarget{})
			default:
				c.link(caller, callTarget{function: callee})
			}
		}
	}
	return c
}

func (c *callGraph) number(t callTarget) int32 {
	number, ok := c.numbers[t]
	if !ok {
		number = int32(len(c.callees))
		c.numbers[t], c.callees = number, append(c.callees, nil)
	}
	return number
}

func (c *callGraph) link(caller, callee callTarget) {
	from, to := c.number(caller), c.number(callee)
	c.callees[from] = append(c.callees[from], to)
}

func (c *callGraph) of(f *ir.Function) int32 { return c.numbers[callTarget{function: f}] }

// signatureOf ignores what C lets a call get wrong: the types of pointers, and whether there is a prototype.
func signatureOf(t *ir.Type) *ir.Type {
	var params []*ir.Type
	for _, param := range t.Params() {
		params = append(params, erased(param))
	}
	return ir.FuncOf(erased(t.Result()), false, params...)
}
