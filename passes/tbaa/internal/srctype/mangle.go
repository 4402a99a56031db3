package srctype

import (
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

const typeInfoPrefix = "_ZTS"

// maxScopes ends the walk along a cycle of scopes in malformed input.
const maxScopes = 256

// className returns the mangled name of a C++ class, or "".
//
// Clang leaves out the identifier of a class with a vtable in some modules and not in others. So the name is made from
// the scopes wherever that is simple, and is then the same in all.
func (r *Reader) className(class *ir.MDNode) string {
	name, known := r.classNames[class]
	if !known {
		if name = mangle(class); name == "" {
			name = class.StringField("identifier")
		}
		r.classNames[class] = name
	}
	return name
}

// lacksName reports whether node is a class that has no name here, but may have one in another module.
func (r *Reader) lacksName(node *ir.MDNode) bool {
	return r.IsCXX && isRecord(node.LiteralField("tag")) && r.className(node) == "" &&
		(hasFlag(node, "DIFlagFwdDecl") || node.NodeField("vtableHolder") != nil)
}

// mangle follows the Itanium ABI for a named class outside templates and functions, and returns "" for any other.
func mangle(class *ir.MDNode) string {
	mangled, parts := "", 0
	for node := class; !isTopLevel(node); node = node.NodeField("scope") {
		name, isNamespace := node.StringField("name"), node.Kind() == "DINamespace"
		isTemplate := strings.Contains(name, "<") || node.NodeField("templateParams") != nil
		switch {
		case isNamespace && name == "std" && isTopLevel(node.NodeField("scope")):
			mangled = "St" + mangled
			continue
		case isNamespace && name == "":
			name = "_GLOBAL__N_1"
		case parts > maxScopes, !isNamespace && (!isRecord(node.LiteralField("tag")) || name == "" || isTemplate):
			return ""
		}
		mangled = sourceName(name) + mangled
		parts++
	}
	if parts > 1 {
		return typeInfoPrefix + "N" + mangled + "E"
	}
	return typeInfoPrefix + mangled
}

func isTopLevel(scope *ir.MDNode) bool {
	return scope == nil || scope.Kind() == "DIFile" || scope.Kind() == "DICompileUnit"
}

func sourceName(name string) string { return strconv.Itoa(len(name)) + name }
