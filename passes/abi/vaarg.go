package abi

import (
	"fmt"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// planVAArg decides on a va_arg. Even one of a scalar is lowered, since back ends get many wrong: that of Win64 steps
// over an i32 by four bytes, and those of SystemZ and of AArch64 on Linux compile none.
//
// As for a back end, the va_list is of the kind that the function's own convention makes. A function of a convention
// that is not C's, such as fastcc, can only have been handed one of the target's default kind, unless it is variadic.
func (l *lowerer) planVAArg(inst *ir.Inst) error {
	f := inst.Parent.Parent
	callingConv, features := f.CallingConv, l.features[f]
	if l.rules(callingConv, features) == nil && !f.ValueType.IsVariadic() {
		callingConv = ""
	}
	passed, err := l.lower(callingConv, features, convention.Signature{
		Result: convention.Value{Type: ir.Void}, Args: []convention.Value{{Type: inst.Typ}}, Variadic: true,
	})
	if err != nil {
		return err
	}
	if arg, ok := convention.LocateVAArg(l.rules(callingConv, features), l.layout, features, inst.Typ); ok {
		l.vaArgs[inst] = &arg
	} else if inst.Typ.IsAggregate() || passed.movesValues() {
		return fmt.Errorf("va_arg of %v needs code for the target's va_list", inst.Typ)
	}
	return nil
}

// listReader writes the code of one va_arg. It chooses between the registers and the stack with selects, so no block
// is split. What it computes for the side that is not chosen may be out of bounds, or come from fields that va_start
// left unset, and is never used.
type listReader struct {
	*emitter
	list  address
	bytes *ir.Type // the type of a pointer to them
	index *ir.Type
}

// claim is the registers that a value would take in one bank.
type claim struct {
	convention.Bank
	first    ir.Value // the address of the first
	fits     ir.Value
	next     ir.Value // the counter after the value
	whenFull ir.Value // the counter if the value goes on the stack
}

func (r *rewriter) vaArg(inst *ir.Inst, arg *convention.VAArg) {
	r.b = r.editor.Builder(ir.Before(inst))
	if len(arg.Pieces) == 0 {
		r.replace(inst, inst.Name, ir.Zero(inst.Typ))
		return
	}
	indexBits, _ := r.layout.IndexBits(0)
	pointerAlign, _ := r.layout.ABIAlign(ir.Ptr)
	reader := listReader{&r.emitter, address{inst.Args[0], pointerAlign}, r.b.PointerTo(ir.I8), ir.IntType(indexBits)}
	r.replace(inst, inst.Name, reader.read(arg, inst.Typ))
}

func (r listReader) read(arg *convention.VAArg, t *ir.Type) ir.Value {
	whole := value{Value: convention.Value{Type: t}, Passing: convention.Passing{Kind: convention.Expanded}}
	var carriers []ir.Value
	for ; arg != nil; arg = arg.Rest {
		for i, place := range r.advance(arg) {
			piece := arg.Pieces[i].Part
			if arg.IsIndirect {
				natural, _ := r.layout.ABIAlign(piece.Type) // C may align the copy less
				place = address{r.load(place, part{Type: r.bytes}), min(natural, r.list.align)}
			}
			whole.Parts, carriers = append(whole.Parts, piece), append(carriers, r.load(place, part{Type: piece.Type}))
		}
	}
	if whole.Parts[0].Type == t {
		return carriers[0]
	}
	return r.join(whole, carriers)
}

// advance moves the va_list past a value, and returns the address of each piece.
func (r listReader) advance(arg *convention.VAArg) (places []address) {
	var claims []claim
	var inRegisters ir.Value
	for i, bank := range arg.Banks {
		if claims = append(claims, r.claim(bank)); i == 0 {
			inRegisters = claims[i].fits
		} else {
			inRegisters = r.b.And(inRegisters, claims[i].fits)
		}
	}
	for _, c := range claims {
		r.store(r.b.Select(inRegisters, c.next, c.whenFull), r.list, c.Counter.Offset)
	}

	cursor := r.pointerField(arg.Stack.Cursor)
	slot := address{cursor, arg.Stack.Align}
	if arg.Stack.Align > arg.Stack.Granule {
		slot.pointer = r.alignUp(cursor, int64(arg.Stack.Align))
	}
	next := r.offset(slot, arg.Stack.Size).pointer
	if inRegisters != nil {
		next = r.b.Select(inRegisters, cursor, next)
	}
	r.store(next, r.list, arg.Stack.Cursor)

	for _, piece := range arg.Pieces {
		place := r.offset(slot, piece.InSlot)
		if inRegisters != nil {
			saved := r.offset(address{claims[piece.Bank].first, arg.Stack.Granule}, piece.InBank)
			place = address{r.b.Select(inRegisters, saved.pointer, place.pointer), min(saved.align, place.align)}
		}
		places = append(places, place)
	}
	return places
}

func (r listReader) claim(bank convention.Bank) claim {
	number := func(n int64) ir.Value { return ir.NewInt(bank.Counter.Type, n) }
	counter := r.load(r.list, bank.Counter)
	start := ir.Value(counter)
	if bank.Align > 1 {
		start = r.b.And(r.b.Add(start, number(bank.Align-1)), number(-bank.Align))
	}
	c := claim{Bank: bank, next: r.b.Add(start, number(bank.Takes)), whenFull: counter}
	c.fits = r.b.ICmp(ir.SLE, c.next, number(bank.Limit))
	if bank.Closes {
		c.whenFull = number(bank.Limit)
	}
	if bank.Scale > 1 {
		start = r.b.Mul(start, number(int64(bank.Scale)))
	}
	c.first = r.b.ByteGEP(r.pointerField(bank.Area), start)
	return c
}

func (r listReader) pointerField(offset uint64) ir.Value {
	return r.load(r.list, part{Type: r.bytes, Offset: offset})
}

// offset is not inbounds, unlike [emitter.at].
func (r listReader) offset(from address, bytes uint64) address {
	if bytes == 0 {
		return from
	}
	return address{r.b.ByteGEP(from.pointer, ir.NewInt(r.index, int64(bytes))), min(from.align, bytes&-bytes)}
}

// alignUp adds -pointer & (align-1), which keeps the pointer's provenance in every release.
func (r listReader) alignUp(pointer ir.Value, align int64) ir.Value {
	negated := r.b.Sub(ir.NewInt(r.index, 0), r.b.PtrToInt(pointer, r.index))
	return r.b.ByteGEP(pointer, r.b.And(negated, ir.NewInt(r.index, align-1)))
}
