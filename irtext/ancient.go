package irtext

import "github.com/gopt/gopt/ir"

// failAncient refuses syntax that LLVM dropped before [feature.Oldest]. Later releases still read its bitcode.
func failAncient(offset int, dropped, what string) {
	failAt(offset, what+": this is IR from before LLVM "+dropped+
		"; assemble it with its own llvm-as, and disassemble it with llvm-dis 7 or later")
}

// explicitType reads the type that comes first in load and getelementptr, and its comma. Once they began with
// their pointer.
func (p *parser) explicitType(op ir.Opcode, read func(*parser) *ir.Type) *ir.Type {
	start := p.start
	t := read(p)
	if p.kind != ',' && p.atPointerValue(t) {
		failAncient(start, "3.7", op.String()+" has no type before its pointer")
	}
	p.expect(',')
	return t
}

// atPointerValue reports whether t is a typed pointer, and a value follows it.
func (p *parser) atPointerValue(t *ir.Type) bool {
	if last := p.byteAt(p.lastEnd - 1); !t.Scalar().IsPointer() || last != '*' && last != '>' {
		return false
	}
	return p.kind == tokLocal && !p.typeFollows() || p.kind == tokGlobal || p.kind == tokWord && p.atConstantWord()
}

// typeFollows tells "load i8* %struct.s** %p", which only lacks a comma, from "load i8* %p".
func (p *parser) typeFollows() bool { return p.byteAt(p.end) == '*' }

// checkCalleeType refuses "call i32 (i8*, ...)* @printf(...)", which gives the callee's type for the function's.
func (p *parser) checkCalleeType(written *ir.Type, callee *lexer, known ir.Global, offset int) {
	var v ir.Value = known
	if callee.kind == tokLocal {
		v = p.lookup(callee.name)
	}
	if v != nil && v.Type() == written {
		failAncient(offset, "3.7", "a call spells a pointer to its function's type")
	}
}

// refuseMetadataType is for the places where each node once had the type metadata.
func (p *parser) refuseMetadataType() {
	if p.isWord("metadata") {
		failAncient(p.start, "3.6", "metadata has a type here")
	}
}

// aliasType reads what an alias stands for, and its comma. Once there was only a linkage and the aliasee.
func (p *parser) aliasType() *ir.Type {
	const what = "an alias has no type before its target"
	start := p.start
	if p.symbolKeywords(new(ir.Symbol)); p.start != start || p.kind == tokWord && opcodeOf(p.text) != ir.OpInvalid {
		failAncient(start, "3.8", what)
	}
	t := p.typ()
	if p.atPointerValue(t) {
		failAncient(start, "3.8", what)
	}
	p.expect(',')
	return t
}
