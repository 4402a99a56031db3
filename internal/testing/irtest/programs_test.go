package irtest

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/interp"
	"github.com/gopt/gopt/internal/testing/progen"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

func TestProgramsRefineThemselvesAndMostlyFinish(t *testing.T) {
	var tally interp.Tally
	for seed := range uint64(testtool.Scaled(500, 40)) {
		text := progen.Generate(seed)
		m, err := parse(text)
		if err == nil {
			err = wholePrograms(&tally).refines(m, m)
		}
		if err != nil || text != progen.Generate(seed) {
			t.Fatalf("seed %d fails or doesn't repeat itself: %v", seed, err)
		}
	}
	if t.Logf("%+v", tally); tally.Finished < tally.Runs()*9/10 {
		t.Error("too few runs finish")
	}
}

func TestDroppingPromisesRefinesPrograms(t *testing.T) {
	drop := everywhere(func(inst *ir.Inst) { inst.Flags, inst.Attachments = inst.Flags&^ir.ValueFlags, nil })
	CheckRandomPrograms(t, 100, drop)
	CheckProgram(t, progen.Generate(1), drop)
}

func TestWrongEditsOfProgramsAreCaught(t *testing.T) {
	testtool.Slow(t)
	const pointerParam, helperEnd = `(define .*@h\d\(ptr) %`, `(define .*@h\d\(.*\)) \{`
	for _, edit := range []struct{ pattern, replacement, complaint string }{
		{`  store i32 \S+ ptr %v.*\n`, "", "the byte"},
		{`  store i32 \S+ ptr @g.*\n`, "", "event"},
		{`volatile `, "", "volatile"},
		{`datalayout = "e`, `datalayout = "E`, "differs"},
		{`(load i32.*align) 4`, "$1 8", "not aligned"},
		{`call void @llvm.memmove.p0.p0.i64`, "call void @llvm.memcpy.p0.p0.i64", "overlaps"},
		{`lifetime.start.p0\(ptr %`, "lifetime.end.p0(ptr %", "outside its lifetime"},
		{`internal global`, "internal constant", "write to the constant"},
		{`weak constant`, "constant", "differs"},
		{`define weak `, "define internal ", "differs"},
		{`byval\(%nest\)`, "", "differs"},
		{`select (i1 \S+) (i1 \S+) i1 false`, "select $1 $2 i1 poison", "branch condition"},
		{`select (i1 \S+) i1 (\S+), i1 false`, "and $1 $2", "branch condition"},
		{`freeze (i32 \S+)`, "or $1, 0", "poison"},
		{`= fadd ([fd])`, "= fadd nnan $1", "poison"},
		{`= sext `, "= zext ", "differs"},
		{`(  %\w+) = (getelementptr) i8, (ptr \S+) (i64 \d+)`, "$1.0 = $2 inbounds i8, $3 i64 -99\n$1.1 = $2 i8, ptr $1.0, i64 99\n$1 = $2 i8, ptr $1.1, $4", "poison"},
		{`(  %\w+) = load (i32, (ptr %p\d), align 4)\n`, "$1 = load $2\n  store i32 $1, $3\n", "other threads"},
		{`call (i32 @h)`, "tail call $1", "tail call"},
		{`@either\(i1 %c, i32`, "$0 noundef", "noundef"},
		{`@peek\(ptr %p\)`, "@peek(ptr nonnull %p)", "poison"},
		{`@peek\(ptr %p\)`, "@peek(ptr dereferenceable(4) %p)", "dereferenceable"},
		{`@keep\(ptr %p\)`, "@keep(ptr captures(none) %p)", "capture"},
		{`@identity\(ptr %p\)`, "@identity(ptr captures(none) %p)", "capture"},
		{`define i32 @f`, "define range(i32 0, 9) i32 @f", "poison"},
		{`!\{i32 0, i32 256\}`, "!{i32 1, i32 2}", "noundef"},
		{pointerParam, "$1 readonly %", "a write"},
		{pointerParam, "$1 writeonly %", "a read"},
		{pointerParam, "$1 noalias %", "noalias"},
		{helperEnd, "$1 memory(argmem: readwrite, inaccessiblemem: readwrite) {", "memory attribute"},
		{helperEnd, "$1 memory(readwrite, argmem: read) {", "memory attribute"},
		{helperEnd, "$1 nounwind {", "nounwind"},
		{helperEnd, "$1 noreturn {", "noreturn"},
		{helperEnd, "$1 willreturn {", "willreturn"},
		{helperEnd, "$1 norecurse {", "norecurse"},
		{`(define i32 @f.*\)) \{`, "$1 mustprogress {", "endless loop"},
		{`(select i1 \S+) i8 1, i8 64`, "$1 i8 64, i8 64", "loops for ever"},
		{`(?s)(define i32 @f.*?)(store i32 [^\n]*)(.*?load i32[^\n!]*)(\n.*)`,
			"$1$2, !alias.scope !{!7}$3, !noalias !{!7}$4!7 = distinct !{!7, !8}\n!8 = distinct !{!8}\n", "scopes"},
	} {
		t.Run(edit.replacement+" "+edit.complaint, func(t *testing.T) {
			pattern := regexp.MustCompile(edit.pattern)
			for seed := range uint64(1500) {
				text := progen.Generate(seed)
				if !pattern.MatchString(text) {
					continue
				}
				before, errBefore := parse(text)
				after, errAfter := parse(pattern.ReplaceAllString(text, edit.replacement))
				if errors.Join(errBefore, errAfter) != nil {
					continue // as when the edit calls what is not declared
				}
				if err := wholePrograms(new(interp.Tally)).refines(before, after); err != nil {
					if complaint, _, _ := strings.Cut(err.Error(), "\n"); strings.Contains(complaint, edit.complaint) {
						t.Logf("seed %d: %v", seed, err)
						return
					}
				}
			}
			t.Error("no program shows the fault")
		})
	}
}

func TestFailingProgramShrinks(t *testing.T) {
	testtool.Slow(t)
	programs, wrong := wholePrograms(new(interp.Tally)), addFlag(ir.OpAdd, ir.NUW)
	for seed := range uint64(100) {
		text := progen.Generate(seed)
		if _, err := programs.checkText(text, wrong); err != nil {
			if short, err := programs.shrink(text, err, wrong); !strings.HasPrefix(err.Error(), "@") || len(short) > len(text)/2 {
				t.Errorf("%d bytes became:\n%s\nwhich gives: %v", len(text), short, err)
			}
			return
		}
	}
	t.Error("no program shows the fault")
}
