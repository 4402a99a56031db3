// Package llirpass runs gopt's passes on modules of github.com/llir/llvm, v0.3.6.
//
// [Run] takes an llir module and returns a transformed one, and [RunWith] adds options and custom passes. [Convert]
// returns gopt's own module instead, for a caller who only wants text. [Parse] reads text with llir's parser. [Read]
// and [Export] go the other way: they convert the IR of any release, such as clang 22's, to an llir module.
//
// llir holds LLVM 14 with typed pointers, so no pass adds anything newer. Its parser and printer change some values
// silently. Whatever this package has llir read is therefore read by gopt too, and a difference is an error that
// shows both. What asm.ParseFile lost before a module got here can't be seen: the payload of a NaN, an alignment of
// atomicrmw or cmpxchg other than the natural one, the sign of an s0x literal. Parse does see it.
//
// # Floating-point constants
//
// A constant from constant.NewFloat means its number. If its type can't hold that, a float is cut toward zero, as
// llir prints it, and anything else is rounded to nearest. llir's parser swaps the two words of an fp128, and its
// printer swaps them back: an fp128 whose X has the parser's precision of 113 bits is taken to be swapped.
//
// # Wrappers in a result
//
// Where llir would print a value wrongly, Run returns it in a wrapper that prints it rightly. Such a value is not
// a *constant.Float to a type switch. The same goes for some entries of MetadataDefs: a DICompileUnit whose
// SplitDebugInlining is false, a DIGlobalVariable whose IsDefinition is false, and a DISubprogram that is deleted or
// objc_direct. References to those nodes, as from llvm.dbg.cu, are not wrapped.
//
// # The log package
//
// llir writes warnings to the standard logger. While a call runs, that logger's output goes through a filter that
// drops these warnings and passes on all else.
package llirpass

import (
	"slices"

	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

// What errors call the text of a module that has no file.
const (
	argumentName  = "llir module"
	resultName    = "transformed module"
	convertedName = "module converted for llir"
)

// Run returns m after the passes of pipeline, which is written as for gopt's -passes, such as "default".
//
// It only reads m, and the result shares no function, global or metadata with it. As in a module that was just
// built, the result's unnamed locals get their IDs when it is printed, so instructions can be added anywhere.
func Run(m *llir.Module, pipeline string) (*llir.Module, error) {
	result, _, err := RunWith(m, pipeline, passes.Options{})
	return result, err
}

// RunWith is [Run] with options, and with passes of the caller's that the pipeline can name beside gopt's. They work
// on gopt's own module, which has typed pointers. The report has the notes of the run.
func RunWith(
	m *llir.Module, pipeline string, options passes.Options, custom ...pass.Pass,
) (*llir.Module, passes.Report, error) {
	table := passes.Builtin()
	table.Passes = slices.Concat(custom, table.Passes)
	steps, err := table.Parse(pipeline)
	if err != nil {
		return nil, passes.Report{}, err
	}
	own, err := Convert(m)
	if err != nil {
		return nil, passes.Report{}, err
	}
	report, err := steps.Run(own, options)
	if err != nil {
		return nil, report, err
	}
	result, err := convertBack(own)
	return result, report, err
}

func convertBack(own *ir.Module) (*llir.Module, error) {
	reference, err := irtext.ParseString(resultName, irtext.FormatModule(own))
	if err != nil {
		return nil, err
	}
	result, _, fault := cross(reference)
	if fault != nil {
		fault.Message += "; llirpass.Convert and package passes give the result without llir"
		return nil, fault
	}
	return result, nil
}

// Convert returns m as a verified module of gopt's own, in the dialect of LLVM 14 with typed pointers. It only
// reads m. Errors are [*ir.Error], and their lines are those of m.String().
func Convert(m *llir.Module) (*ir.Module, error) {
	defer muteWarnings()()
	text, err := format(m)
	if err != nil {
		return nil, &ir.Error{File: argumentName, Message: err.Error()}
	}
	return load(argumentName, text)
}

// Parse reads text with llir's parser, and converts the module as [Convert] does. It refuses what llir can't read
// or would change. name appears in errors, which are [*ir.Error].
func Parse(name string, data []byte) (*ir.Module, error) {
	reference, err := irtext.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if err := irutil.Verify(reference); err != nil {
		return nil, err
	}
	_, text, fault := cross(reference)
	if fault != nil {
		fault.Message += "; gopt's default reader reads this file: leave out -reader=llir"
		return nil, fault
	}
	own, err := load(name, text)
	if err != nil {
		return nil, err
	}
	own.Source.Text = "" // positions are in llir's text, and would mislead about the file
	return own, nil
}

// load reads and verifies the text of an llir module.
func load(name, text string) (*ir.Module, error) {
	own, err := irtext.ParseWithCasts(name, text)
	if err == nil && !own.Dialect.TypedPointers {
		return nil, &ir.Error{File: name, Message: "the module spells the type ptr, which llir doesn't have"}
	}
	if err == nil {
		own.Dialect = ir.Dialect{Version: ir.DefaultLLVM, TypedPointers: true}
		err = irutil.Verify(own)
	}
	if err != nil {
		return nil, nameFunction(err, text)
	}
	return own, nil
}
