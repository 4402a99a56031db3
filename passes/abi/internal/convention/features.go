package convention

import (
	"errors"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Features is what a function's processor changes about the way its values travel.
type Features struct {
	vectorSize uint64 // of the widest register, on x86 and SystemZ
	hvxSize    uint64 // of a vector register, on Hexagon
	isTiny     bool   // on AVR, the core has half the registers
	hasHalf    bool   // on ARM, vectors of half are native
	softFloat  bool   // floats go in integer registers, though the triple says otherwise
}

// FeaturesOf returns the features of a function with these attributes, and whether the attributes name any.
func FeaturesOf(m *ir.Module, attrs *ir.AttrSet) (features Features, isStated bool) {
	p := processorOf(attrs)
	switch t := triple.Parse(m.Triple); {
	case t.Arch == "x86_64", t.Arch == "i386":
		features = Features{vectorSize: p.x86VectorSize(), softFloat: p.isSoftFloat()}
	case t.Arch == "powerpc", t.Arch == "powerpcle":
		features = Features{softFloat: p.isSoftFloat() || p.has(names("e500 8548").include(p.cpu), "spe efpu2", "spe")}
	case t.Arch == "hexagon":
		features = Features{hvxSize: p.hvxSize()}
	case t.Arch == "avr":
		features = Features{isTiny: p.isAVRTiny()}
	case t.Arch == "s390x" && p.hasVectorFacility():
		features = Features{vectorSize: 16}
	case t.IsArch("arm", "thumb"):
		features = Features{hasHalf: p.hasFullFP16(), softFloat: isHardFloat(t) && p.isSoftFloat()}
	}
	return features, p.cpu != "" || len(p.features) > 0 || p.usesSoftFloat
}

// Disputed returns a type in a lowered signature that the back end puts in different places for f and for other,
// or nil.
func (f Features) Disputed(other Features, layout *irutil.Layout, lowered Signature) *ir.Type {
	isDisputed := func(t *ir.Type) bool {
		size := shapes{layout}.size(t)
		return f.softFloat != other.softFloat && (t.IsFloat() || t.IsVector()) ||
			t.IsVector() && min(size, f.vectorSize) != min(size, other.vectorSize) ||
			t.IsVector() && size >= 64 && f.hvxSize != other.hvxSize ||
			t.IsVector() && t.Elem() == ir.Half && f.hasHalf != other.hasHalf
	}
	for _, v := range lowered.Values() {
		if transform.Holds(v.Type, isDisputed) {
			return v.Type
		}
	}
	return nil
}

// CheckFloatABI refuses a struct of floats in a RISC-V or LoongArch function whose features don't fit the module's
// ABI. The back end would then choose another ABI than the one that the struct is lowered for.
func CheckFloatABI(c Convention, m *ir.Module, attrs *ir.AttrSet, s Signature) error {
	r, isRISCV := c.(riscv)
	if !isRISCV || !slices.ContainsFunc(s.Values(), func(v Value) bool {
		return v.Type.IsAggregate() && transform.Holds(v.Type, (*ir.Type).IsFloat)
	}) {
		return nil
	}
	switch p := processorOf(attrs); {
	case r.flen > 0 && !p.has(true, "f d", "f"), r.flen == 8 && !p.has(true, "d", "f d"):
		return errors.New(`its features turn off the float registers of the ABI; set the module flag "target-abi"`)
	case r.flen == 0 && !r.isLoongArch && targetABI(m) == "" &&
		p.has(false, "f d q v zfa zfh zfhmin zve32f zve64f zve64d", "f"):
		return errors.New(`it has float registers, which the ABI may or may not use; set the module flag "target-abi"`)
	}
	return nil
}

// processor is what a function's attributes say of the machine that it runs on.
type processor struct {
	cpu           string
	features      []string // each starts with + or -
	usesSoftFloat bool
}

func processorOf(attrs *ir.AttrSet) processor {
	cpu, _ := attrs.Get(`"target-cpu"`)
	features, _ := attrs.Get(`"target-features"`)
	soft, _ := attrs.Get(`"use-soft-float"`)
	return processor{cpu.Value, strings.FieldsFunc(features.Value, func(r rune) bool { return r == ',' }),
		soft.Value == "true"}
}

// has reports whether a feature is on. As in LLVM, the list is read from left to right: +x turns on all that x implies,
// and -x turns off all that needs x. So impliedBy and needs both list the feature itself.
func (p processor) has(byDefault bool, impliedBy, needs names) bool {
	for _, feature := range slices.Backward(p.features) {
		switch sign, name := feature[0], feature[1:]; {
		case sign == '+' && impliedBy.include(name):
			return true
		case sign == '-' && needs.include(name):
			return false
		}
	}
	return byDefault
}

// names is a list with spaces between its words. A word that ends in * stands for all that start so.
type names string

func (n names) include(name string) bool {
	for word := range strings.FieldsSeq(string(n)) {
		if prefix, isOpen := strings.CutSuffix(word, "*"); word == name || isOpen && strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}
