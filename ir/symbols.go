package ir

import (
	"slices"
	"sync"
)

// symbolIndex finds globals by name. Anybody may edit the module's lists, so it checks itself against them.
type symbolIndex struct {
	mutex   sync.Mutex
	vars    listIndex[*Variable]
	aliases listIndex[*Alias]
	funcs   listIndex[*Function]
}

// listIndex holds the places of the first count globals of a list, of which last is the last.
type listIndex[G interface {
	comparable
	Global
}] struct {
	places map[string]int
	count  int
	last   G
}

func (x *listIndex[G]) find(list []G, name string) Global {
	if x.count > len(list) || x.count > 0 && list[x.count-1] != x.last {
		x.count = 0
	}
	if x.count == 0 {
		x.places = make(map[string]int, len(list))
	}
	for ; x.count < len(list); x.count++ {
		x.last = list[x.count]
		x.places[x.last.Sym().Name] = x.count
	}
	at, found := x.places[name]
	switch {
	case !found || name == "":
		return nil
	case at >= len(list) || list[at].Sym().Name != name:
		x.count = 0
		return x.find(list, name)
	}
	return list[at]
}

// Global returns the variable, alias or function with this name, or nil, in constant time. It follows changes to the
// module's lists, and to names that were changed with [Module.Rename].
func (m *Module) Global(name string) Global {
	m.symbols.mutex.Lock()
	defer m.symbols.mutex.Unlock()
	return m.findGlobal(name)
}

func (m *Module) findGlobal(name string) Global {
	if f := m.symbols.funcs.find(m.Funcs, name); f != nil {
		return f
	}
	if v := m.symbols.vars.find(m.Vars, name); v != nil {
		return v
	}
	return m.symbols.aliases.find(m.Aliases, name)
}

// Func searches for the function with this name, and returns nil if there is none.
func (m *Module) Func(name string) *Function {
	for _, f := range m.Funcs {
		if f.Name == name {
			return f
		}
	}
	return nil
}

// Rename changes the name of one of the module's globals.
func (m *Module) Rename(g Global, name string) {
	g.Sym().Name = name
	m.symbols.vars.count, m.symbols.aliases.count, m.symbols.funcs.count = 0, 0, 0
}

// Add lists a global in the module, after the others of its kind. Its name must be free, or empty.
func (m *Module) Add(g Global) {
	switch g := g.(type) {
	case *Variable:
		m.Vars = append(m.Vars, g)
	case *Alias:
		m.Aliases = append(m.Aliases, g)
	case *Function:
		m.Funcs, g.Module = append(m.Funcs, g), m
	}
}

// Remove takes globals out of the module, in one sweep over its lists. Nothing that stays may use them.
func (m *Module) Remove(globals ...Global) {
	gone := make(map[Global]bool, len(globals))
	for _, g := range globals {
		gone[g] = true
	}
	m.Vars, m.Aliases, m.Funcs = without(m.Vars, gone), without(m.Aliases, gone), without(m.Funcs, gone)
}

// without makes a new list, because the caller may be ranging over the old one.
func without[G Global](list []G, gone map[Global]bool) []G {
	return slices.DeleteFunc(slices.Clone(list), func(g G) bool { return gone[g] })
}

// Declare returns the function with this name, and first declares it if the module has none. It returns nil if the name
// is that of a variable or an alias. Passes may call it while functions are transformed in parallel: new declarations
// come last, sorted by name, so that the output doesn't depend on who asked first.
func (m *Module) Declare(name string, signature *Type) *Function {
	m.symbols.mutex.Lock()
	defer m.symbols.mutex.Unlock()
	if g := m.findGlobal(name); g != nil {
		f, _ := g.(*Function)
		return f
	}
	f, at := m.NewFunction(name, signature), len(m.Funcs)
	for at > 0 && m.Funcs[at-1].Pos == NoPos && m.Funcs[at-1].IsDeclaration() && m.Funcs[at-1].Name > name {
		at--
	}
	m.Funcs = slices.Insert(slices.Clip(m.Funcs), at, f)
	if index := &m.symbols.funcs; at > 0 {
		index.count, index.last = at, m.Funcs[at-1] // only those after it have moved
	}
	return f
}
