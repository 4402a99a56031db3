package linkage

import (
	"slices"
	"strings"
	"sync"
)

// libraryStems are the C library's functions that LLVM knows, without the endings in variants.
var libraryStems = lazySet(`
	abs acos acosh asin asinh atan atan2 atanh cabs cbrt ceil copysign cos cosh erf exp exp10 exp2 expm1 fabs fdim
	floor fma fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod frexp hypot ilogb labs ldexp llabs llrint
	llround log log10 log1p log2 logb lrint lround modf nan nearbyint nextafter nexttoward pow remainder remquo rint
	round roundeven scalbln scalbn sin sincos sincospi sinh sqrt tan tanh tgamma trunc
	fegetenv fegetmode fesetenv fesetmode

	bcmp bcopy bzero memccpy memchr memcmp memcpy memmove mempcpy memrchr memset stpcpy stpncpy strcasecmp strcat
	strchr strcmp strcoll strcpy strcspn strdup strlcat strlcpy strlen strncasecmp strncat strncmp strncpy strndup
	strnlen strpbrk strrchr strspn strstr strtod strtof strtok strtol strtold strtoul strtoull strxfrm wcslen
	atof atoi atol ffs fls htonl htons isascii isdigit ntohl ntohs toascii qsort

	aligned_alloc calloc free malloc memalign posix_memalign pvalloc realloc reallocarray valloc
	vec_calloc vec_free vec_malloc vec_realloc

	clearerr fclose fdopen feof ferror fflush fgetc fgetpos fgets fileno fiprintf flockfile fopen fprintf fputc fputs
	fread fscanf fseek fseeko fsetpos ftell ftello ftrylockfile funlockfile fwrite getc getchar gets iprintf pclose
	perror popen printf putc putchar puts remove rename rewind scanf setbuf setvbuf siprintf snprintf sprintf sscanf
	tmpfile ungetc

	abort access atexit chmod chown closedir ctermid execl execle execlp execv execvP execve execvp execvpe exit fork
	fstat fstatvfs getenv getitimer getlogin getpwnam gettimeofday lchown lstat mkdir mktime open opendir pread pwrite
	read readlink realpath rmdir setitimer stat statvfs system times uname unlink unsetenv utime utimes write

	.div .rem .udiv .umul .urem mcount .mcount getTempRet0 setTempRet0 saveSetjmp testSetjmp`)

// variants are the endings that give another type, or the like: fmodf128, fputc_unlocked.
var variants = []string{"", "f", "l", "ll", "f128", "64", "_r", "_unlocked"}

// runtimePrefixes start the names of whole families: operators new and delete in both manglings, z/OS's math library,
// vector math libraries, and the runtimes of languages and targets.
var runtimePrefixes = strings.Fields(`
	_Zn _Zd _ZSt9terminatev ??2@ ??3@ ??_U@ ??_V@ @@ _ZGV Sleef_ amd_vr armpl_
	memset_pattern objc_ swift_ llvm_gc emscripten_ hexagon_`)

// isRuntimeName reports whether LLVM may later add a use of a global, which even a local definition gets: frem becomes
// a call to fmod, and printf one to puts.
func isRuntimeName(name string) bool {
	name = strings.TrimLeft(name, "\x01#")                                                        // the marks of a verbatim name, and of Arm64EC's code
	return isReserved(name) || isInLibrary(name) || isInLibrary(strings.TrimPrefix(name, "v")) || // vprintf, vsinf
		slices.ContainsFunc(runtimePrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// isReserved reports whether C keeps a name for the implementation. That doesn't go for the mangled names of C++ and
// Rust, or for those with a dot, such as clang's constants have.
func isReserved(name string) bool {
	return strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "_Z") && !strings.HasPrefix(name, "_R") &&
		!strings.Contains(name, ".")
}

func isInLibrary(name string) bool {
	return slices.ContainsFunc(variants, func(ending string) bool {
		stem, ok := strings.CutSuffix(name, ending)
		return ok && libraryStems()[stem]
	})
}

// lazySet is built on first use, to keep start-up short.
func lazySet(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}
