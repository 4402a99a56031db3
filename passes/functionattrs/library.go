package functionattrs

import (
	"strings"
	"sync"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// LibraryPass is inferattrs.
var LibraryPass = pass.Pass{
	Name:    "inferattrs",
	Summary: "give declarations of C and C++ library functions their attributes",
	New:     pass.OnModule(describeLibrary),
}

// family is library functions that behave alike. A signature has a letter for the result, and then for each parameter:
//
//	v void    i an integer    f a float    . further arguments
//	p a pointer    n a new object    c one that is not captured    r nor written through    w nor read through
//	R one that is only read through, and that the result may be based on    = one that is returned
type family struct {
	keywords ir.Keyword
	memory   ir.MemoryEffects
	members  string // each is name:signature
}

const (
	terminates = ir.NoUnwind | ir.WillReturn
	leaf       = terminates | ir.NoFree | ir.NoSync | ir.NoCallback
)

var (
	setsErrno = ir.ErrnoMemory.Only(ir.Writes)
	usesHeap  = ir.InaccessibleMemory.Only(both) | setsErrno
	usesArgs  = ir.ArgumentMemory.Only(both)
)

var families = []family{
	{leaf, ir.ArgumentMemory.Only(ir.Reads), `strlen:ir strnlen:iri wcslen:ir strcmp:irr strncmp:irri memcmp:irri bcmp:irri
		strspn:irr strcspn:irr strchr:pRi strrchr:pRi memchr:pRii memrchr:pRii strstr:pRr strpbrk:pRr`},
	{leaf, usesArgs, `memcpy:p=ri memmove:p=ri memset:p=ii strcpy:p=r strncpy:p=ri strcat:p=r strncat:p=ri stpcpy:ppr`},
	{terminates | ir.NoFree, ir.Everywhere(ir.Reads), `strcasecmp:irr strncasecmp:irri toupper:ii tolower:ii`},
	{terminates | ir.NoFree, ir.AnyMemory, `atoi:ir atol:ir atoll:ir atof:fr strcoll:irr getenv:pr
		strtol:iRci strtoul:iRci strtoll:iRci strtoull:iRci strtod:fRc strtof:fRc strtold:fRc`},
	{terminates | ir.NoFree, usesHeap, `malloc:ni calloc:nii aligned_alloc:nii`},
	{terminates | ir.NoFree, usesHeap | ir.ArgumentMemory.Only(ir.Reads), `strdup:nr strndup:nri`},
	{terminates, usesHeap | usesArgs, `realloc:nci free:vc`},
	{leaf, ir.NoMemory, `abs:ii labs:ii llabs:ii ` + inEachPrecision(`fabs:ff floor:ff ceil:ff trunc:ff round:ff
		copysign:fff fmin:fff fmax:fff`)},
	{leaf, setsErrno, inEachPrecision(`sqrt:ff cbrt:ff sin:ff cos:ff tan:ff asin:ff acos:ff atan:ff sinh:ff cosh:ff tanh:ff
		exp:ff exp2:ff expm1:ff log:ff log2:ff log10:ff log1p:ff pow:fff atan2:fff fmod:fff hypot:fff ldexp:ffi`)},
	{leaf, ir.ArgumentMemory.Only(ir.Writes), inEachPrecision(`frexp:ffw modf:ffw`)},
	// A stream may keep its buffer, and call back. Cancelling a thread unwinds out of these, so they are not nounwind.
	{0, ir.AnyMemory, `printf:ir. fprintf:ipr. puts:ir fputs:irp fwrite:iriip fread:iciip fopen:prr perror:vr`},
	{ir.NoUnwind | ir.NoFree, ir.AnyMemory, `sprintf:icr. snprintf:icir. sscanf:irr.`},
	{ir.NoReturn | ir.Cold, ir.AnyMemory, `abort:v __cxa_throw:vppp __cxa_rethrow:v _ZSt9terminatev:v`},
	{ir.NoReturn, ir.AnyMemory, `exit:vi _Exit:vi`},
	{ir.NoUnwind, ir.AnyMemory, `__cxa_guard_release:vp __cxa_guard_abort:vp __cxa_atexit:ippp`},
}

// inEachPrecision adds the functions for float and long double, such as sinf and sinl.
func inEachPrecision(members string) string {
	return members + " " + strings.ReplaceAll(members, ":", "f:") + " " + strings.ReplaceAll(members, ":", "l:")
}

type libraryFunc struct {
	*family
	signature string
}

var library = sync.OnceValue(func() map[string]libraryFunc {
	funcs := map[string]libraryFunc{}
	for i := range families {
		for member := range strings.FieldsSeq(families[i].members) {
			name, signature, _ := strings.Cut(member, ":")
			funcs[name] = libraryFunc{&families[i], signature}
		}
	}
	return funcs
})

var letters = map[byte]ir.Keyword{
	'n': ir.NoAlias, 'c': ir.NoCapture, 'r': ir.NoCapture | ir.ReadOnly, 'w': ir.NoCapture | ir.WriteOnly, 'R': ir.ReadOnly,
	'=': ir.Returned,
}

func describeLibrary(ctx *pass.Context) error {
	m := ctx.Module
	if triple.Parse(m.Triple).IsArch("amdgcn", "r600", "nvptx", "spir", "dxil", "bpf") { // these have no C library
		return nil
	}
	w, opts := newWriter(m.Dialect), optOutsOf(m)
	for _, f := range m.Funcs {
		known, ok := library()[f.Name]
		if !ok || !f.IsDeclaration() || f.FuncAttrs.Is(ir.NoBuiltin) || f.CallingConv != "" || ctx.Skips(f) ||
			!fits(f.ValueType, known.signature) || opts.excludes(f.Name, known.signature) {
			continue
		}
		found := facts{f: f, keywords: known.keywords, memory: known.memory, result: letters[known.signature[0]]}
		if f.FuncAttrs.Is(ir.Hot) {
			found.keywords &^= ir.Cold
		}
		for i, param := range f.Params {
			keywords := letters[known.signature[1+i]]
			if param.Typ != f.ValueType.Result() {
				keywords &^= ir.Returned
			}
			found.params = append(found.params, keywords)
		}
		w.write(ctx, found)
	}
	return nil
}

func fits(t *ir.Type, signature string) bool {
	signature, isVariadic := strings.CutSuffix(signature, ".")
	if isVariadic != t.IsVariadic() || len(signature) != 1+len(t.Params()) {
		return false
	}
	for i, t := range append([]*ir.Type{t.Result()}, t.Params()...) {
		kind, isScalar := map[byte]bool{'v': t == ir.Void, 'i': t.IsInt(), 'f': t.IsFloat()}[signature[i]]
		if isScalar && !kind || !isScalar && !t.IsPointer() {
			return false
		}
	}
	return true
}

// optOuts is what any function of a module refuses, as with -fno-builtin. A declaration's attributes would reach them all.
type optOuts struct {
	attrs    map[string]bool
	isStrict bool // some code sees the floating-point environment
}

func optOutsOf(m *ir.Module) optOuts {
	opts, isSeen := optOuts{attrs: map[string]bool{}}, map[*ir.AttrSet]bool{}
	for _, f := range m.Funcs {
		if isSeen[f.FuncAttrs] {
			continue
		}
		isSeen[f.FuncAttrs], opts.isStrict = true, opts.isStrict || f.FuncAttrs.Is(ir.StrictFP)
		for attr := range f.FuncAttrs.All() {
			if strings.HasPrefix(attr.Name, "no-builtin") {
				opts.attrs[attr.Name] = true
			}
		}
	}
	return opts
}

func (o optOuts) excludes(name, signature string) bool {
	return o.attrs["no-builtins"] || o.attrs["no-builtin-"+name] || o.isStrict && strings.Contains(signature, "f")
}
