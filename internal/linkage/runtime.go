package linkage

import (
	"slices"
	"strings"
)

// runtimeFuncs take or return pointers, and LLVM may make calls to them out of intrinsics, loops or other calls.
var runtimeFuncs = strings.Fields(`
	bcmp bcopy bzero memccpy memchr memcmp memcpy memmove mempcpy memrchr memset
	memset_pattern4 memset_pattern8 memset_pattern16
	stpcpy stpncpy strcat strchr strcmp strcpy strdup strlcat strlcpy strlen
	strncat strncmp strncpy strnlen strrchr wcslen
	aligned_alloc calloc free malloc realloc
	fiprintf fprintf fputc fputs fwrite iprintf printf puts siprintf snprintf sprintf vsnprintf vsprintf
	fegetenv fegetmode fesetenv fesetmode frexp frexpf frexpl modf modff modfl
	sincos sincosf sincosl sincospi sincospif sincospil
	_Unwind_Resume`)

// isRuntimeName reports whether the compiler may later add a use of a global, which even a local definition gets.
// Names with a dot, such as those of clang's constants, are never the runtime's.
func isRuntimeName(name string) bool {
	return strings.HasPrefix(name, "__") && !strings.Contains(name, ".") || slices.Contains(runtimeFuncs, name)
}
