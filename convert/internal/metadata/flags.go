package metadata

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// The operands of a module flag.
const (
	behaviorOperand = iota
	keyOperand
	valueOperand
)

// What the linker does about two values of a flag.
const (
	behaviorError    = 1
	behaviorOverride = 4
	behaviorMax      = 7
	behaviorMin      = 8
)

// The values of the flag "frame-pointer".
const (
	framesNonLeaf = iota + 1
	framesAll
	framesReserved
	framesNonLeafNoReserve
)

// convertFlags has little to do going up, since LLVM upgrades the flags that it reads.
func convertFlags(j *job.Job) {
	for _, flag := range j.Module.Named("llvm.module.flags") {
		name, _ := flag.Operand(keyOperand).(ir.MDString)
		key := string(name)
		if row, isMissing := j.Missing(&feature.ModuleFlags, key); isMissing {
			j.Lacks(j.PlaceOfString(key), "the module flag "+key, row)
		}
		if behavior, _ := flag.IntOperand(behaviorOperand); behavior == behaviorMin && !feature.MinBehavior.In(j.Release) {
			setOperand(flag, behaviorOperand, behaviorBeforeMin(key))
		}
		switch value, _ := flag.IntOperand(valueOperand); {
		case key == "uwtable" && value > 1 && !feature.UnwindTableKinds.In(j.Release):
			setOperand(flag, valueOperand, 1)
		case key == "frame-pointer" && value == framesReserved && !feature.FramePointerReserved.In(j.Release):
			setOperand(flag, valueOperand, framesAll)
		case key == "frame-pointer" && value == framesNonLeafNoReserve && !feature.FramePointerFree.In(j.Release):
			setOperand(flag, valueOperand, framesNonLeaf)
		}
	}
}

// behaviorBeforeMin returns the behaviour that clang gave a flag, since only modules that agree on it can be linked.
func behaviorBeforeMin(key string) int64 {
	switch {
	case key == "PIC Level":
		return behaviorMax
	case strings.HasPrefix(key, "cf-protection-"):
		return behaviorOverride
	}
	return behaviorError
}

func setOperand(flag *ir.MDNode, i int, value int64) {
	fields := slices.Collect(flag.Fields())
	fields[i].Value = &ir.MDValue{Value: ir.NewInt(ir.I32, value)}
	flag.SetFields("", fields)
}
