package abi

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// merged returns attrs with those of extra that it lacks. An extension that is there already stays the only one.
func merged(attrs *ir.AttrSet, extra []ir.Attr) *ir.AttrSet {
	isExtension := func(a ir.Attr) bool { return a.Name == "signext" || a.Name == "zeroext" || a.Name == "noext" }
	missing := slices.DeleteFunc(slices.Clone(extra), func(a ir.Attr) bool {
		return attrs.Has(a.Name) || isExtension(a) && slices.ContainsFunc(attrs.List(), isExtension)
	})
	if len(missing) == 0 {
		return attrs
	}
	return ir.NewAttrSet(slices.Concat(attrs.List(), missing)...)
}

// passingAttrs returns the attributes that decide where a value goes.
func passingAttrs(attrs *ir.AttrSet) []ir.Attr {
	return slices.DeleteFunc(slices.Clone(attrs.List()), func(a ir.Attr) bool {
		return !slices.Contains([]string{"signext", "zeroext", "noext", "inreg", "byval", "sret"}, a.Name)
	})
}

// argAttrs returns the attributes of the new argument i.
func (c *lowering) argAttrs(i int) *ir.AttrSet {
	attrs := c.next.Args[i].Attrs
	if c.result.isDirect() {
		return attrs
	}
	return attrs.Without("returned")
}

// funcAttrs returns the attributes of the function or call, without the promises that it no longer keeps.
func (c *lowering) funcAttrs(old *ir.AttrSet, dialect ir.Dialect) *ir.AttrSet {
	attrs, memory := old, old.Memory()
	if size, ok := old.Get("allocsize"); ok {
		if size = c.renumbered(size); size.Name != "" {
			attrs = attrs.With(size)
		} else {
			attrs = attrs.Without("allocsize")
		}
	}
	if c.movesValues() {
		attrs = attrs.Without(`"modular-format"`) // it counts arguments, and only saves space
	}
	if c.hidesPointer() {
		memory |= ir.Everywhere(memory.At(ir.ArgumentMemory))
	}
	if c.gainsPointer() {
		attrs, memory = attrs.Without("speculatable"), memory.With(ir.ArgumentMemory, ir.Reads|ir.Writes)
	}
	attrs = attrs.WithMemory(memory, dialect)
	if c.isFragile {
		attrs = attrs.With(ir.Attr{Name: doneMark, Quoted: true})
	}
	return attrs
}

// gainsPointer reports whether the callee may now reach memory through an argument that it didn't have.
func (c *lowering) gainsPointer() bool {
	return c.result.isInMemory() || slices.ContainsFunc(c.args, func(v value) bool {
		return v.isInMemory() || slices.ContainsFunc(v.Parts, func(p part) bool { return p.Type.Scalar().IsPointer() })
	})
}

// hidesPointer reports whether a vector of pointers stops being an argument, and what it points to argument memory.
func (c *lowering) hidesPointer() bool {
	return slices.ContainsFunc(c.args, func(v value) bool { return !v.isDirect() && v.Type.Scalar().IsPointer() })
}

// renumbered translates an attribute's list of argument numbers. It leaves nothing if one of them has changed form.
func (c *lowering) renumbered(a ir.Attr) ir.Attr {
	numbers := strings.Split(a.Value, ",")
	for i, number := range numbers {
		n, err := strconv.Atoi(strings.TrimSpace(number))
		if err != nil || n < 0 || n >= len(c.args) || !c.args[n].isDirect() {
			return ir.Attr{}
		}
		numbers[i] = strconv.Itoa(c.args[n].first)
	}
	a.Value = strings.Join(numbers, ",")
	return a
}
