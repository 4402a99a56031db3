package llirpass

import (
	"errors"
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"strings"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"github.com/gopt/gopt/ir"
)

// strayID marks an unnamed value that is not in the module or function that uses it. With the ID that it came
// with, it would print as another value.
const strayID = 999_999_999

// unnamable is a local or a global, which has an ID where it has no name.
type unnamable interface {
	IsUnnamed() bool
	SetID(id int64)
}

// format returns m's text, and leaves m as it is.
func format(m *llir.Module) (text string, err error) {
	if m == nil {
		return "", errors.New("the module is nil")
	}
	c := newCopier(incomingFloat)
	if err := attempt(func() { m = c.module(m) }); err != nil {
		return "", err
	}
	err = attempt(func() {
		c.markStrays(m)
		for _, f := range m.Funcs {
			repairTypes(f)
		}
		// A blockaddress may be printed before its function.
		for _, address := range c.blockAddresses {
			if f, ok := address.Func.(*llir.Func); ok {
				_ = f.AssignIDs() // fails only on stale IDs, and there are none
			}
		}
		text = m.String()
	})
	if err == nil {
		err = formattingFault(text)
	}
	if err != nil {
		return "", locateFault(m, err)
	}
	for _, f := range m.Funcs {
		if err := checkOwnership(f); err != nil {
			return "", err
		}
	}
	return text, nil
}

// markStrays clears the IDs of m's unnamed values, which are stale if m was edited after it was printed or
// parsed, and gives strayID to all else that was copied.
func (c *copier) markStrays(m *llir.Module) {
	isListed := map[metadata.Definition]bool{}
	for _, node := range m.MetadataDefs {
		if wrapped, ok := node.(wholeNode); ok {
			node = wrapped.Definition
		}
		isListed[node] = true
	}
	for _, copied := range c.copies {
		switch v := copied.Interface().(type) {
		case unnamable:
			v.SetID(strayID)
		case metadata.Definition:
			if v.ID() == 0 && !isListed[v] {
				v.SetID(-1) // the zero value would print as !0, and this has the node printed where it is used
			}
		}
	}
	for _, node := range c.cyclic {
		if node.ID() == -1 && !isListed[node] { // printing it where it is used would never end
			m.MetadataDefs, isListed[node] = append(m.MetadataDefs, printedWhole(node)), true
		}
	}
	clearIDs(m.Globals)
	clearIDs(m.Aliases)
	clearIDs(m.IFuncs)
	clearIDs(m.Funcs)
	for _, f := range m.Funcs {
		for local := range locals(f) {
			local.SetID(0)
		}
	}
}

func clearIDs[G unnamable](globals []G) {
	for _, g := range globals {
		g.SetID(0)
	}
}

// locals yields f's parameters, its blocks, and the instructions that can have a name.
func locals(f *llir.Func) iter.Seq[unnamable] {
	return func(yield func(unnamable) bool) {
		for _, param := range f.Params {
			if !yield(param) {
				return
			}
		}
		for _, b := range f.Blocks {
			if !yield(b) {
				return
			}
			for _, inst := range instructions(b) {
				if local, ok := inst.(unnamable); ok && !yield(local) {
					return
				}
			}
		}
	}
}

func instructions(b *llir.Block) []llir.LLStringer {
	all := make([]llir.LLStringer, 0, len(b.Insts)+1)
	for _, inst := range b.Insts {
		all = append(all, inst)
	}
	return append(all, b.Term)
}

// checkOwnership refuses a use of an unnamed local from outside f, whose ID would name one of f's own.
func checkOwnership(f *llir.Func) error {
	own := map[unnamable]bool{}
	for local := range locals(f) {
		own[local] = true
	}
	for _, b := range f.Blocks {
		for i, inst := range instructions(b) {
			if usesStray(reflect.Indirect(reflect.ValueOf(inst)), own) {
				return fmt.Errorf("%s uses an unnamed value or block that is not in this function", describe(f, b, i))
			}
		}
	}
	return nil
}

// usesStray looks through the operands in v, a part of an instruction.
func usesStray(v reflect.Value, own map[unnamable]bool) bool {
	switch v.Kind() {
	case reflect.Interface:
		return usesStray(v.Elem(), own)
	case reflect.Pointer:
		switch operand := v.Interface().(type) {
		case *llir.Global, *llir.Func, *llir.Alias, *llir.IFunc:
		case unnamable:
			return !v.IsNil() && operand.IsUnnamed() && !own[operand]
		case *llir.Arg, *llir.Incoming, *llir.Case, *llir.Clause, *llir.OperandBundle, *metadata.Value,
			*metadata.DIArgList:
			return usesStray(v.Elem(), own)
		}
	case reflect.Slice:
		for i := range v.Len() {
			if usesStray(v.Index(i), own) {
				return true
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() && usesStray(field, own) {
				return true
			}
		}
	}
	return false
}

func describe(f *llir.Func, b *llir.Block, index int) string {
	kind := strings.TrimPrefix(fmt.Sprintf("%T", instructions(b)[index]), "*")
	return fmt.Sprintf("instruction %d (%s) of %s", index+1, kind, describeBlock(f, b))
}

// describeBlock counts an unnamed block's position, because a function that can't be printed has no IDs.
func describeBlock(f *llir.Func, b *llir.Block) string {
	name := b.Ident()
	for i, other := range f.Blocks {
		if other == b && b.IsUnnamed() {
			name = fmt.Sprintf("number %d", i+1)
		}
	}
	return fmt.Sprintf("block %s in %s", name, f.Ident())
}

// locateFault finds the part of m that can't be printed, and otherwise returns the cause as it is.
func locateFault(m *llir.Module, cause error) error {
	if err := errors.Join(
		firstFault("Globals", m.Globals), firstFault("Aliases", m.Aliases), firstFault("IFuncs", m.IFuncs),
	); err != nil {
		return err
	}
	for i, f := range m.Funcs {
		if f == nil {
			return fmt.Errorf("the module's Funcs[%d] is nil", i)
		}
		if err := bodyFault(f); err != nil {
			return err
		}
	}
	if err := errors.Join(firstFault("Funcs", m.Funcs), firstFault("MetadataDefs", m.MetadataDefs)); err != nil {
		return err
	}
	return fmt.Errorf("the module can't be printed: %w", cause)
}

func bodyFault(f *llir.Func) error {
	for i, b := range f.Blocks {
		switch {
		case b == nil:
			return fmt.Errorf("block number %d in %s is nil", i+1, f.Ident())
		case b.Term == nil:
			return fmt.Errorf("%s has no terminator", describeBlock(f, b))
		}
		for i, inst := range instructions(b) {
			if err := printFault(inst); err != nil {
				return fmt.Errorf("%s: %w", describe(f, b, i), err)
			}
		}
	}
	return nil
}

func firstFault[T llir.LLStringer](field string, parts []T) error {
	for i, part := range parts {
		if err := printFault(part); err != nil {
			place := fmt.Sprintf("%s[%d]", field, i)
			_ = attempt(func() { place += ", " + any(part).(interface{ Ident() string }).Ident() }) // it may be nil
			return fmt.Errorf("%s: %w", place, err)
		}
	}
	return nil
}

var errIncomplete = errors.New("an operand, a type or another part is nil")

func printFault(part llir.LLStringer) error {
	var text string
	if err := attempt(func() { text = part.LLString() }); err != nil {
		return err
	}
	return formattingFault(text)
}

// formattingFault finds the marks that package fmt leaves for a nil or a panic. Strings may hold anything.
func formattingFault(text string) error {
	isQuoted := true
	for piece := range strings.SplitSeq(text, `"`) {
		if isQuoted = !isQuoted; isQuoted {
			continue
		}
		_, cause, panicked := strings.Cut(piece, " method: ")
		switch {
		case panicked && !strings.HasPrefix(cause, "runtime error"):
			cause, _, _ = strings.Cut(cause, ")")
			return errors.New(cause)
		case panicked, strings.Contains(piece, "<nil>"):
			return errIncomplete
		}
	}
	return nil
}

// attempt turns a panic in llir into an error.
func attempt(work func()) (err error) {
	defer func() {
		cause := recover()
		if fault, ok := cause.(runtime.Error); ok && strings.Contains(fault.Error(), "nil") {
			err = errIncomplete
		} else if cause != nil {
			err = errors.New(firstLine(fmt.Sprint(cause)))
		}
	}()
	work()
	return nil
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// nameFunction adds to an error in text the function that it is in, since the caller never saw that text.
func nameFunction(err error, text string) error {
	fault, ok := errors.AsType[*ir.Error](err)
	if !ok {
		return err
	}
	if strings.Contains(fault.Message, fmt.Sprint("@", strayID)) {
		fault.Message = "an unnamed global or function is used, but is not in the module"
	}
	name := functionAt(strings.Split(text, "\n")[:fault.Line])
	if name != "" && !strings.Contains(fault.Message, name) {
		fault.Message = "in " + name + ": " + fault.Message
	}
	return fault
}
