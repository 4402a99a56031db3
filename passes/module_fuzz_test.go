package passes

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/mutant"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// trial is a pipeline, with the triple and the release to give the module if it is not to keep its own.
type trial struct {
	pipeline, triple string
	release          int
}

var (
	trials = []trial{
		{pipeline: "default"},
		{pipeline: "default<O2>"},
		{pipeline: "flags,constfold,mem2reg"},
		{pipeline: "tbaa<strip>,tbaa<strict>,tbaa<strip>,tbaa<typed>,tbaa<strip>,tbaa<whole-program>," +
			"constfold<no-libm>,flags<fast-math;nsz;nnan;ninf>,constfold,flags<strip>,mem2reg," +
			"tbaa<strip>,tbaa<strict>,tbaa<strip>,tbaa<typed>"},
	}
	triples = []string{
		"x86_64-linux-gnu", "x86_64-pc-windows-msvc", "i386-linux-gnu", "aarch64-linux-gnu", "arm64-apple-macosx",
		"armv7-linux-gnueabi", "armv7-linux-gnueabihf", "riscv32-linux-gnu", "riscv64-linux-gnu",
		"wasm32-unknown-unknown", "powerpc64le-linux-gnu", "s390x-linux-gnu",
	}
)

// checkText wants a text refused with a place, or else to survive printing and every pass.
func checkText(text string) error {
	m, err := mutant.Load(text)
	if err != nil {
		if _, isPlaced := errors.AsType[*ir.Error](err); !isPlaced {
			return fmt.Errorf("an error without a place: %w", err)
		}
		return nil
	}
	if err := checkPrinting(m); err != nil {
		return err
	}
	// The length picks what there is no time to try for every text.
	lowering := []trial{
		{pipeline: "abi,default", triple: triples[len(text)%len(triples)]},
		{pipeline: "abi", triple: triples[len(text)/5%len(triples)]},
		{release: feature.Oldest + len(text)%8},
		{pipeline: "default<O2>", release: feature.Newest - len(text)%17},
	}
	for i, trial := range append(lowering, trials...) {
		if err := trial.check(text, (len(text)+i)%2 == 0); err != nil {
			return fmt.Errorf("%+v: %w", trial, err)
		}
	}
	return nil
}

func checkPrinting(m *ir.Module) error {
	printed := irtext.FormatModule(m)
	reread, err := mutant.Load(printed)
	if err != nil {
		return fmt.Errorf("the output is refused: %w\n%s", err, printed)
	}
	reread.Dialect.Version = m.Dialect.Version // a small module may show no sign of an old release
	if again := irtext.FormatModule(reread); again != printed {
		return fmt.Errorf("the output changes when it is read:\n%s\nbecomes\n%s", printed, again)
	}
	return nil
}

func (t trial) check(text string, withRemarks bool) error {
	pipeline, err := Builtin().Parse(t.pipeline)
	if err != nil {
		return err
	}
	m, err := irtext.ParseString("fuzz.ll", text)
	if err != nil {
		return err
	}
	if t.triple != "" {
		m.Triple = t.triple
		if irutil.Verify(m) != nil {
			return nil //nolint:nilerr // the module is not for this target
		}
	}
	options := Options{VerifyEach: true, IgnoreOptnone: true, LLVMVersion: t.release}
	if withRemarks {
		options.Watcher = &Watcher{WantsRemarks: func(string, bool) bool { return true }}
	}
	_, err = pipeline.Run(m, options)
	if crash, ok := errors.AsType[*Crash](err); ok {
		return fmt.Errorf("%w\n%s", err, crash.Stack)
	}
	// Only conversion and abi may refuse a module, and abi must then leave it valid.
	refusal, ok := errors.AsType[*ir.Error](err)
	if ok && strings.Contains(refusal.Message, "LLVM") && !strings.Contains(err.Error(), "after the conversion") {
		return nil
	}
	if isRefused := ok && strings.HasPrefix(refusal.Message, "abi"); err != nil && !isRefused {
		return err
	}
	return checkPrinting(m)
}

func FuzzText(f *testing.F) {
	// The other seeds are printed modules, which lack these spellings.
	f.Add("\ufeff/* } */ @\"a\\22\" = global i8 u0xFF ; ptr\r\n^0 = module: (path: \"a\", hash: (0, 0, 0, 0, 0))\n")
	f.Add("define i8 @0(i8 %0) align(4) { add i8 %0, %0 ret i8 %2 uselistorder i8 %0, {1, 0} }")
	f.Add("define cc 9 void @f(ptr align(8) \"k\"=\"v\") #0 {\"\\7D\": call void asm \"}\", \"\"() ret void}\n" +
		"attributes #0 = { alignstack=8 memory(argmem: read) }")
	f.Add("!n = !{!0} !0 = distinct !GenericDINode(tag: 3, operands: {!0, !\"\\00\", i8* null, !DIExpression(1)})")
	for i, seed := range mutant.Seeds(f, "../testdata") {
		if i%8 == 0 {
			f.Add(seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if err := checkText(text); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzMutants(f *testing.F) {
	mutator, random := mutant.New(mutant.Seeds(f, "../testdata")), rand.New(rand.NewPCG(1, 2))
	for range 100 {
		f.Add(uint16(random.Uint32()), binary.LittleEndian.AppendUint64(nil, random.Uint64()))
	}
	f.Fuzz(func(t *testing.T, seed uint16, choices []byte) {
		text := mutator.Mutant(seed, choices)
		if err := checkText(text); err != nil {
			t.Fatalf("%v\nThe input:\n%s", err, text)
		}
	})
}

// FuzzPasses runs passes in any order, since a level shows each pass only what those before it leave.
func FuzzPasses(f *testing.F) {
	mutator, random := mutant.New(mutant.Seeds(f, "../testdata")), rand.New(rand.NewPCG(3, 4))
	randomBytes := func() []byte { return binary.LittleEndian.AppendUint64(nil, random.Uint64()) }
	for range 200 {
		f.Add(uint16(random.Uint32()), randomBytes(), randomBytes())
	}
	steps := fuzzedSteps()
	f.Fuzz(func(t *testing.T, seed uint16, choices, order []byte) {
		var pipeline []string
		for _, choice := range order[:min(len(order), 16)] {
			pipeline = append(pipeline, steps[int(choice)%len(steps)])
		}
		text := mutator.Mutant(seed, choices)
		for _, pipeline := range []string{strings.Join(pipeline, ","), "default<O2>"} {
			if err := (trial{pipeline: pipeline}).check(text, seed%2 == 0); err != nil {
				t.Fatalf("-passes='%s': %v\nThe input:\n%s", pipeline, err, text)
			}
		}
	})
}

// fuzzedSteps lists the passes and levels, and the parameters that lead to other code.
func fuzzedSteps() []string {
	steps := []string{
		"inline<threshold=5000>", "simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts>",
		"sroa<preserve-cfg>", "simple-loop-unswitch<nontrivial>", "lower-aggregates<max-members=1>",
	}
	table := Builtin()
	for _, p := range table.Passes {
		if !strings.HasPrefix(p.Name, "dot-") && p.Name != "abi" { // those write files, and abi needs a triple
			steps = append(steps, p.Name)
		}
	}
	for _, level := range table.Levels {
		steps = append(steps, "default<"+level.Name+">")
	}
	return steps
}
