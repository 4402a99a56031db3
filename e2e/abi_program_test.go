package e2e

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/ir"
)

const maxLeaves = 96 // in one signature

// directions are the calls that an abiProgram makes of each signature, in order.
var directions = [...]string{"C calls C", "C calls IR", "IR calls C"}

// abiProgram is the two halves of a program for testdata/abi/runtime.h.
type abiProgram struct {
	*abitest.Generator
	target       abitest.Target
	c, ir, table strings.Builder
	prototypes   []string // for messages
	usesVAArg    bool     // IR callees read their variadic arguments, and IR calls them in place of C's
}

// slotted is a result or an argument, whose leaves have the slots from first on.
type slotted struct {
	*abitest.Type
	name  string
	first int
}

func newABIProgram(target abitest.Target, signatures int) *abiProgram {
	p := &abiProgram{Generator: abitest.New(target, 2), target: target}
	for len(p.prototypes) < signatures {
		if s := p.Signature(); canRead(target, s) && clangCompiles(target, s) {
			p.add(s)
		}
	}
	return p
}

// canRead reports whether clang's C can read a signature's variadic arguments. It has no va_start for System V's
// convention on Windows, and on i386 and Hexagon va_arg finds a wide vector only if the stack happens to be aligned
// for it. On SPARC V9, the lanes of a vector of float stay in registers that va_start doesn't save.
func canRead(target abitest.Target, s abitest.Signature) bool {
	isOfFloats := func(t *abitest.Type) bool { return t.IR.IsVector() && t.IR.Elem() == ir.Float }
	if target.Name == "sparc64" && slices.ContainsFunc(s.Args[s.Fixed:], isOfFloats) {
		return false
	}
	isWide := func(t *abitest.Type) bool { return t.IR.IsVector() && int(t.IR.Len())*t.IR.Elem().Bits() > 128 }
	return !s.Variadic || target.CallingConv != "x86_64_sysvcc" &&
		(!triple.Parse(target.Triple).IsArch("i386", "hexagon") || !slices.ContainsFunc(s.Args[s.Fixed:], isWide))
}

func (p *abiProgram) cSource() string {
	return fmt.Sprintf("#define MAX_LEAVES %d\n#include \"runtime.h\"\n%s%sconst struct call calls[] = {\n%s{0}};\n",
		maxLeaves, p.CTypes(), &p.c, &p.table)
}

// irSource leaves the triple and the attribute group #0 to the caller.
func (p *abiProgram) irSource() string {
	const slots = "@sent = external dso_local global [%[1]d x [64 x i8]], align 64\n" +
		"@received = external dso_local global [%[1]d x [64 x i8]], align 64\n"
	return p.IRTypes() + fmt.Sprintf(slots, maxLeaves) + p.ir.String()
}

// add skips a signature with too many leaves.
func (p *abiProgram) add(s abitest.Signature) {
	var values []slotted
	var leaves []string
	readByIR := 0
	for i, t := range append([]*abitest.Type{s.Result}, s.Args...) {
		values = append(values, slotted{t, fmt.Sprint("v", i), len(leaves)})
		for _, leaf := range leavesOf(t) {
			leaves = append(leaves, fmt.Sprint(describeLeaf(leaf.Type.IR), ","))
		}
		if i == s.Fixed || p.usesVAArg {
			readByIR = len(leaves)
		}
	}
	if len(leaves) > maxLeaves {
		return
	}
	n := len(p.prototypes)
	p.prototypes = append(p.prototypes, fmt.Sprintf("%s (%s) variadic=%t (%s)",
		spellOut(s.Result), spellOut(s.Args[:s.Fixed]...), s.Variadic, spellOut(s.Args[s.Fixed:]...)))
	p.addC(n, s, values[0], values[1:])
	p.addIR(n, s, values[0], values[1:])
	const row = "{%s%d, (const signed char[]){%s0}},\n"
	fmt.Fprintf(&p.table, row, "c_calls_c", n, strings.Join(leaves, ""))
	fmt.Fprintf(&p.table, row, "c_calls_ir", n, strings.Join(leaves[:readByIR], ""))
	fmt.Fprintf(&p.table, row, "ir_calls_c", n, strings.Join(leaves, ""))
}

// spellOut lists types with the members of structs in place of their names.
func spellOut(types ...*abitest.Type) string {
	texts := make([]string, len(types))
	for i, t := range types {
		switch {
		case t.IR.Kind() == ir.ArrayKind:
			texts[i] = fmt.Sprintf("[%d x %s]", t.IR.Len(), spellOut(t.Elem))
		case t.IR.IsComplex():
			texts[i] = t.C
		case t.IR.IsUnion():
			texts[i] = fmt.Sprintf("union.%d{%s}", t.Active, spellOut(t.Fields...))
		case t.IR.IsPacked():
			texts[i] = "<{" + spellOut(t.Fields...) + "}>"
		case t.IR.IsAggregate():
			texts[i] = "{" + spellOut(t.Fields...) + "}"
		default:
			texts[i] = t.IR.String()
		}
	}
	return strings.Join(texts, ", ")
}

func leavesOf(t *abitest.Type) []abitest.Leaf {
	if t == abitest.Void {
		return nil
	}
	return t.Leaves()
}

// isWidened picks the integers that the receiver extends, so that a missing signext or zeroext shows.
func isWidened(t *ir.Type) bool { return t.IsInt() && t.Bits() < 64 }

func describeLeaf(t *ir.Type) string {
	switch {
	case isWidened(t):
		return fmt.Sprint(-t.Bits())
	case t.IsPointer():
		return "sizeof(void *)"
	case t.IsVector():
		return fmt.Sprint(int(t.Len()) * t.Elem().Bits() / 8)
	}
	return fmt.Sprint(t.Bits() / 8)
}

func (p *abiProgram) addC(n int, s abitest.Signature, result slotted, args []slotted) {
	var declared, names []string
	for _, arg := range args {
		declared, names = append(declared, arg.C+" "+arg.name), append(names, arg.name)
	}
	params := strings.Join(declared[:s.Fixed], ", ")
	if s.Variadic {
		params += ", ..."
	}
	header := fmt.Sprintf("%s %s c%d(%s)", p.target.CAttribute, result.C, n, params)
	// The labels keep stdcall's @N out of an ELF file, where llc doesn't add it.
	fmt.Fprintf(&p.c, "%s __asm__(\"c%d\");\n%[1]s {\n", header, n)
	if s.Variadic {
		builtin := "__builtin_"
		if p.target.CallingConv == "win64cc" {
			builtin += "ms_"
		}
		fmt.Fprintf(&p.c, "%sva_list list; %[1]sva_start(list, %s);\n", builtin, names[s.Fixed-1])
	}
	for i, arg := range args {
		if i >= s.Fixed {
			fmt.Fprintf(&p.c, "%s = va_arg(list, %s);\n", declared[i], arg.C)
		}
		p.receiveInC(arg)
	}
	keepResult := ""
	if result.Type != abitest.Void {
		p.sendInC(result)
		fmt.Fprintf(&p.c, "return %s;\n", result.name)
		keepResult = result.C + " " + result.name + " = "
	}
	fmt.Fprintf(&p.c, "}\n__attribute__((noinline)) void call%d(__typeof__(c%[1]d) *callee) {\n", n)
	for _, arg := range args {
		p.sendInC(arg)
	}
	fmt.Fprintf(&p.c, "%scallee(%s);\n", keepResult, strings.Join(names, ", "))
	p.receiveInC(result)
	fmt.Fprintf(&p.c, `}
__typeof__(c%[1]d) ir%[1]d __asm__("ir%[1]d"), *pointer%[1]d = c%[1]d;
void c_calls_c%[1]d(void) { call%[1]d(pointer%[1]d); }
void c_calls_ir%[1]d(void) { call%[1]d(ir%[1]d); }
void ir_calls_c%[1]d(void);
`, n)
}

func (p *abiProgram) sendInC(v slotted) {
	fmt.Fprintf(&p.c, "%s %s;\n", v.C, v.name)
	for i, leaf := range leavesOf(v.Type) {
		source := fmt.Sprintf("*(%s *)&sent[%d]", leaf.Type.C, v.first+i)
		if isWidened(leaf.Type.IR) {
			source = fmt.Sprintf("sent[%d].integer & %#x", v.first+i, uint64(1)<<leaf.Type.IR.Bits()-1)
		}
		fmt.Fprintf(&p.c, "%s = %s;\n", leaf.In(v.name), source)
	}
}

func (p *abiProgram) receiveInC(v slotted) {
	for i, leaf := range leavesOf(v.Type) {
		stored := leaf.Type.C
		if isWidened(leaf.Type.IR) {
			stored = "long long"
		}
		fmt.Fprintf(&p.c, "*(%s *)&received[%d] = %s;\n", stored, v.first+i, leaf.In(v.name))
	}
}

func (p *abiProgram) addIR(n int, s abitest.Signature, result slotted, args []slotted) {
	var types []*ir.Type
	var params []string
	for _, arg := range args[:s.Fixed] {
		types, params = append(types, arg.IR), append(params, p.operand(arg, "%"+arg.name))
	}
	if s.Variadic {
		params = append(params, "...")
	}
	start := p.target.CallingConv + " " + p.Extension(result.Type)
	fmt.Fprintf(&p.ir, "declare dso_local %s%v @c%d(%s) #0\n", start, result.IR, n, strings.Join(params, ", "))
	fmt.Fprintf(&p.ir, "define dso_local %s%v @ir%d(%s) nounwind #0 {\n",
		start, result.IR, n, strings.Join(params, ", "))
	for _, arg := range args[:s.Fixed] {
		p.receiveInIR(arg)
	}
	if p.usesVAArg {
		p.receiveByVAArg(args[s.Fixed:])
	}
	returned, keepResult := "", ""
	if result.Type != abitest.Void {
		returned, keepResult = p.sendInIR(result), "%"+result.name+" = "
	}
	fmt.Fprintf(&p.ir, "ret %v %s\n}\n", result.IR, returned)

	fmt.Fprintf(&p.ir, "@pointer%d = external dso_local global ptr\n", n)
	fmt.Fprintf(&p.ir, "define dso_local void @ir_calls_c%d() nounwind #0 {\n", n)
	var operands []string
	for _, arg := range args {
		operands = append(operands, p.operand(arg, p.sendInIR(arg)))
	}
	callee := fmt.Sprint("@c", n)
	if p.usesVAArg {
		callee = fmt.Sprint("@ir", n)
	} else if n%3 == 0 {
		callee = "%callee"
		fmt.Fprintf(&p.ir, "%s = load ptr, ptr @pointer%d\n", callee, n)
	}
	fmt.Fprintf(&p.ir, "%scall %s%v %s(%s)\n",
		keepResult, start, ir.FuncOf(result.IR, s.Variadic, types...), callee, strings.Join(operands, ", "))
	p.receiveInIR(result)
	p.ir.WriteString("ret void\n}\n")
}

func (p *abiProgram) operand(v slotted, value string) string {
	return fmt.Sprintf("%v %s%s", v.IR, p.Extension(v.Type), value)
}

// sendInIR returns the value that it builds.
func (p *abiProgram) sendInIR(v slotted) string {
	whole, memory := "zeroinitializer", p.memoryFor(v, "zeroinitializer")
	for i, leaf := range leavesOf(v.Type) {
		name, t := fmt.Sprintf("%%sent%d", v.first+i), leaf.Type.IR
		if isWidened(t) {
			fmt.Fprintf(&p.ir, "%s.wide = load i64, %s\n", name, slotPointer("@sent", v.first+i))
			fmt.Fprintf(&p.ir, "%s = trunc i64 %[1]s.wide to %v\n", name, t)
		} else {
			fmt.Fprintf(&p.ir, "%s = load %v, %s\n", name, t, slotPointer("@sent", v.first+i))
		}
		if !v.IR.IsAggregate() {
			return name
		}
		if memory != "" {
			fmt.Fprintf(&p.ir, "store %v %s, ptr %s, align 1\n", t, name, p.leafAddress(v, memory, name, leaf))
			fmt.Fprintf(&p.ir, "%s.in = load %v, ptr %s\n", name, v.IR, memory)
			whole = name + ".in"
			continue
		}
		fmt.Fprintf(&p.ir, "%s.in = insertvalue %v %s, %v %[1]s%[5]s\n", name, v.IR, whole, t, indexList(leaf))
		whole = name + ".in"
	}
	return whole
}

// memoryFor stores a value and returns its address if it holds a union, whose members only memory shows.
func (p *abiProgram) memoryFor(v slotted, value string) string {
	if !v.HoldsUnion() {
		return ""
	}
	memory := "%" + v.name + ".memory"
	fmt.Fprintf(&p.ir, "%s = alloca %v\nstore %[2]v %s, ptr %[1]s\n", memory, v.IR, value)
	return memory
}

func (p *abiProgram) leafAddress(v slotted, memory, name string, leaf abitest.Leaf) string {
	indices := strings.ReplaceAll(indexList(leaf), ", ", ", i32 ")
	fmt.Fprintf(&p.ir, "%s.address = getelementptr %v, ptr %s, i32 0%s\n", name, v.IR, memory, indices)
	return name + ".address"
}

func (p *abiProgram) receiveInIR(v slotted) {
	memory := p.memoryFor(v, "%"+v.name)
	for i, leaf := range leavesOf(v.Type) {
		name, t := "%"+v.name, leaf.Type.IR
		if v.IR.IsAggregate() {
			name = fmt.Sprintf("%%received%d", v.first+i)
		}
		if memory != "" {
			fmt.Fprintf(&p.ir, "%s = load %v, ptr %s, align 1\n", name, t, p.leafAddress(v, memory, name, leaf))
		} else if v.IR.IsAggregate() {
			fmt.Fprintf(&p.ir, "%s = extractvalue %v %%%s%s\n", name, v.IR, v.name, indexList(leaf))
		}
		if isWidened(t) {
			extension := ir.OpSExt
			if t == ir.I1 {
				extension = ir.OpZExt
			}
			fmt.Fprintf(&p.ir, "%s.wide = %v %v %[1]s to i64\n", name, extension, t)
			name, t = name+".wide", ir.I64
		}
		fmt.Fprintf(&p.ir, "store %v %s, %s\n", t, name, slotPointer("@received", v.first+i))
	}
}

func slotPointer(slots string, i int) string {
	return fmt.Sprintf("ptr getelementptr ([64 x i8], ptr %s, i32 %d)", slots, i)
}

func indexList(leaf abitest.Leaf) (list string) {
	for _, index := range leaf.Indices {
		list += fmt.Sprint(", ", index)
	}
	return list
}
