// Package irtext reads and prints the text of LLVM IR, from LLVM 7 to 23.
//
// What LLVM printed comes back out line for line, except for comments and uselistorder directives, which
// are dropped. Function bodies are read and printed in parallel.
package irtext

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
)

// Input past these limits is refused with an error that names the limit.
const (
	// MaxSize is the largest input, in bytes.
	MaxSize = math.MaxInt32
	// MaxNesting is how deep types, constants and inline metadata may nest.
	MaxNesting = ir.MaxNesting

	maxNumber = 1 << 30 // of a numbered value or node; it leaves room to add more
)

// Parse reads a module. name appears in errors, which are [*ir.Error]. The module keeps data, so the caller
// must not change it afterwards.
//
// Parse checks that names are defined and used with their types; irutil.Verify checks the rest.
func Parse(name string, data []byte) (*ir.Module, error) {
	return ParseString(name, unsafe.String(unsafe.SliceData(data), len(data)))
}

// ParseString is [Parse] for a string.
func ParseString(name, text string) (*ir.Module, error) {
	m, err := parse(name, text, asWritten)
	if errors.Is(err, errNeedsOpaque) {
		return parse(name, text, alwaysOpaque)
	}
	return m, err
}

// ParseWithCasts is [ParseString] by LLVM 14's rule that typed pointers need casts. Where one is missing, it or
// irutil.Verify reports that, while ParseString reads the whole module with opaque pointers.
func ParseWithCasts(name, text string) (*ir.Module, error) { return parse(name, text, withCasts) }

func parse(name, text string, style pointerStyle) (*ir.Module, error) {
	source := ir.Source{Name: name}
	if strings.HasPrefix(text, "BC\xC0\xDE") || strings.HasPrefix(text, "\xDE\xC0\x17\x0B") {
		return nil, source.ErrorAt(ir.NoPos, "this is bitcode, and gopt reads text; convert it with llvm-dis")
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, source.ErrorAt(ir.NoPos, err.Error())
	}
	if len(text) > MaxSize {
		return nil, source.ErrorAt(ir.NoPos, fmt.Sprintf("the input is past the limit of %d bytes", MaxSize))
	}
	source.Text = text
	r := newReader(source, style)
	r.trustsLines = true
	if err = r.read(); err != nil && r.hasTrusted && !errors.Is(err, errNeedsOpaque) {
		r = newReader(source, style) // to find the first fault, if there is one at all
		err = r.read()
	}
	if err != nil {
		return nil, err
	}
	return r.module, nil
}

// reader holds what all of a module's parsers share. Once the top level is read, its tables don't change.
type reader struct {
	module           *ir.Module
	asmTarget        ir.AsmTarget // of the last line of module asm
	programAddrSpace uint32
	style            pointerStyle
	topLevelDone     bool

	trustsLines, hasTrusted bool // see lines.go

	globals       table[ir.Global]
	types         forwardTable[*ir.Type]
	comdats       forwardTable[*ir.Comdat]
	attrGroups    map[uint32]*ir.AttrGroup
	namedMetadata map[string]*ir.NamedMetadata
	nextGlobal    uint32
	definedNodes  int
	bodies        []body
	nodeRuns      []nodeRun
	rereads       []reread

	mutex          sync.Mutex // guards the rest
	written        span
	implicit       map[implicitKey]*ir.Function
	blockAddresses []blockAddress
}

// parser reads the top level, or one function body after another. Each thread has its own.
type parser struct {
	lexer
	*reader
	locals
	caches
	depth        int
	seen         span // by this parser
	inConstant   bool // locals may not be named
	metForward   bool // a global was named before its definition
	metRecord    bool // the module knows that its text has debug records
	ateComma     bool // a list of operands turned out to end in attachments
	opcodeStart  int  // the offset of the opcode of the instruction that is being read
	lastAttrWord int  // the offset of the last attribute keyword, which may be a misspelt type
}

func newReader(source ir.Source, style pointerStyle) *reader {
	symbols := min(len(source.Text)>>11, 1<<12) // a guess, since growing would hash each long name again
	return &reader{
		globals:       newTable[ir.Global](symbols),
		types:         forwardTable[*ir.Type]{newTable[*forwardEntry[*ir.Type]](0)},
		comdats:       forwardTable[*ir.Comdat]{newTable[*forwardEntry[*ir.Comdat]](symbols)},
		style:         style,
		module:        &ir.Module{Source: source},
		written:       anyRelease,
		attrGroups:    map[uint32]*ir.AttrGroup{},
		namedMetadata: map[string]*ir.NamedMetadata{},
		implicit:      map[implicitKey]*ir.Function{},
	}
}

func (r *reader) newParser() *parser {
	return &parser{lexer: lexer{src: r.module.Source.Text}, reader: r, seen: anyRelease, caches: newCaches()}
}

func (r *reader) read() error {
	top := r.newParser()
	if err := top.try(top.topLevel); err != nil {
		return err
	}
	err := parallel.Workers(len(r.bodies)+len(r.nodeRuns), func() func(int) error {
		p := r.newParser()
		return func(i int) error {
			if i < len(r.bodies) {
				return p.try(func() { p.body(r.bodies[i]) })
			}
			return p.try(func() { p.nodeRun(r.nodeRuns[i-len(r.bodies)]) })
		}
	})
	if err != nil {
		return err
	}
	r.addImplicitDeclarations()
	r.module.Dialect.Version = r.date()
	return top.try(r.resolveBlockAddresses)
}

// try runs a part of the parser and turns its failure into an error.
func (p *parser) try(part func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fault, ok := cause.(syntaxError)
			if !ok {
				panic(cause)
			}
			if err = errNeedsOpaque; !fault.needsOpaque {
				err = p.module.Source.ErrorAt(ir.Pos(fault.offset+1), fault.message)
			}
		}
	}()
	part()
	return nil
}

func (p *parser) nest() {
	if p.depth++; p.depth > MaxNesting {
		p.fail(fmt.Sprintf("nesting is past the limit of %d levels", MaxNesting))
	}
}

func (p *parser) unnest() { p.depth-- }
