package irdiff

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// unit is something that is compared as a whole: a global, a metadata node, a numbered type, or a list of the
// module's own lines. It is a copy, so it stays true when the module changes.
type unit struct {
	class class
	name  string // as spelled, such as @f or !5; empty for a node without a number
	items []item
	// gist is equal for units that are worth comparing in detail, such as two nodes for variables called x.
	gist uint64

	origin ir.Value // the global or node in the module
	global ir.Global
	node   *ir.MDNode // a copy
	// hasIdentity says that a unit with equal contents is still another one, as with distinct nodes.
	hasIdentity bool
	isUsed      bool // by another unit

	params   []string            // their names; parameter i is local number len(items)+i
	labels   map[*ir.Block]int32 // the items of the blocks whose address is taken
	newNodes map[string]string   // the definitions of !new0 and so on, which passes made
}

type class uint8

const (
	moduleLines class = iota
	typeLines
	variable
	function
	definedType
	plainNode // a tuple, a location or an expression: part of the line that names it
	debugNode // describes the source, and is shown once however many lines lead to it
)

// item is a header, a label, an instruction, a case of a switch or a line outside functions.
type item struct {
	text  string // may have several lines, or none for an implied label
	inst  *ir.Inst
	block *ir.Block

	shape  string
	locals []int32 // the items that define the values and blocks that it uses
	refs   []ref
	attrs  *ir.AttrSet // of a function, a call or a variable

	// topic is equal for lines that may be two versions of one: the opcode, or the name that a line defines.
	topic string
	// isOptional marks what LLVM adds or drops on its own. It counts only if both sides have the topic.
	isOptional bool
}

// ref is a reference to a unit that has no name of its own.
type ref struct {
	role  string // the field or the kind of attachment, if any
	to    *unit
	block *ir.Block // if set, the reference is to this block of the function
}

var seed = maphash.MakeSeed()

func hashOf(text string) uint64 { return maphash.String(seed, text) }

func mix(a, b uint64) uint64 { return maphash.Comparable(seed, [2]uint64{a, b}) }

// contentHash covers the shapes of the unit, and of what it refers to down to a depth.
func (u *unit) contentHash(depth int, known map[hashKey]uint64) uint64 {
	hash, ok := known[hashKey{u, depth}]
	if ok {
		return hash
	}
	for _, it := range u.items {
		hash = mix(hash, hashOf(it.shape))
		for _, local := range it.locals {
			hash = mix(hash, uint64(local))
		}
		for _, r := range it.refs {
			if depth > 0 {
				hash = mix(hash, r.to.contentHash(depth-1, known))
			}
		}
	}
	known[hashKey{u, depth}] = hash
	return hash
}

type hashKey struct {
	unit  *unit
	depth int
}

// isUnnamed reports whether a global or a type has only a number.
func (u *unit) isUnnamed() bool { return isDigit(u.name[1]) }

// definition returns the line that defines a node or a numbered type.
func (u *unit) definition() string {
	if u.node == nil {
		return u.items[0].text
	}
	content := "!" + u.node.Text()
	if content == "!" {
		content = irtext.FormatValue(ir.NewNode(u.node.Kind(), slices.Collect(u.node.Fields())...))
	}
	if u.node.Distinct {
		content = "distinct " + content
	}
	return u.name + " = " + content
}

// localName returns how the text spells a value or a block.
func (u *unit) localName(local int32) string {
	if int(local) >= len(u.items) {
		return u.params[int(local)-len(u.items)]
	}
	switch it := u.items[local]; {
	case it.inst != nil:
		return leadingName(strings.TrimSpace(it.text))
	case it.text == "":
		return "%" + strconv.Itoa(int(it.block.Number))
	default:
		return "%" + strings.TrimSuffix(it.text, ":")
	}
}

// leadingName returns the name at the start of a line, which may be quoted.
func leadingName(line string) string {
	isQuoted := false
	for i := range len(line) {
		if line[i] == '"' {
			isQuoted = !isQuoted
		} else if !isQuoted && (line[i] == ' ' || line[i] == ':') {
			return line[:i]
		}
	}
	return line
}
