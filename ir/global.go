package ir

// Global is a [*Variable], a [*Function] or an [*Alias]. As a value, it is its own address.
type Global interface {
	Constant
	Sym() *Symbol
}

// Linkage is a global's linkage keyword.
type Linkage string

// The linkages.
const (
	External            Linkage = ""
	Private             Linkage = "private"
	Internal            Linkage = "internal"
	AvailableExternally Linkage = "available_externally"
	LinkOnce            Linkage = "linkonce"
	LinkOnceODR         Linkage = "linkonce_odr"
	WeakAny             Linkage = "weak"
	WeakODR             Linkage = "weak_odr"
	Common              Linkage = "common"
	Appending           Linkage = "appending"
	ExternWeak          Linkage = "extern_weak"
)

// IsLocal reports whether other modules can't name a global of this linkage.
func (l Linkage) IsLocal() bool { return l == Private || l == Internal }

// Symbol is what all globals share. Its keywords are empty where the text has none.
type Symbol struct {
	Name        string // empty for a numbered global
	Number      int32  // the number that an unnamed global was read with
	Pos         Pos
	Typ         *Type // of the address
	ValueType   *Type // of what is there
	Linkage     Linkage
	DSOLocal    bool
	Align       Align
	Visibility  string // hidden or protected
	DLLStorage  string // dllimport or dllexport
	ThreadLocal string // thread_local, or with a model: thread_local(initialexec)
	UnnamedAddr string // unnamed_addr or local_unnamed_addr
	Section     string
	Partition   string
	Comdat      *Comdat
	Attachments Attachments
}

// Sym returns the symbol itself.
func (s *Symbol) Sym() *Symbol { return s }

// Type returns the type of the global's address.
func (s *Symbol) Type() *Type { return s.Typ }

// Ref returns the global's name as it was read, such as @main or @0.
func (s *Symbol) Ref() string { return reference('@', s.Name, s.Number) }

// Variable is a global variable or constant.
type Variable struct {
	Symbol
	IsConstant            bool
	ExternallyInitialized bool
	Init                  Constant // nil for a declaration
	// Properties holds, as text, the items after the initializer that have no field of their own, such as
	// no_sanitize_address or code_model "large".
	Properties []string
	Attrs      *AttrSet
}

// HasShortStructors reports whether v lists constructors or destructors with two fields each, as LLVM 8 still could.
func (v *Variable) HasShortStructors() bool {
	return (v.Name == "llvm.global_ctors" || v.Name == "llvm.global_dtors") && v.ValueType.Kind() == ArrayKind &&
		v.ValueType.Elem().Kind() == StructKind && len(v.ValueType.Elem().Fields()) == 2
}

// Alias is an alias or an ifunc.
type Alias struct {
	Symbol
	IsIFunc bool
	Target  Constant // the aliasee, or an ifunc's resolver
}

// Comdat is a group of globals that the linker keeps or drops together.
type Comdat struct {
	Name      string
	Selection string // such as any
}

func (*Variable) isValue()    {}
func (*Variable) isConstant() {}
func (*Function) isValue()    {}
func (*Function) isConstant() {}
func (*Alias) isValue()       {}
func (*Alias) isConstant()    {}
