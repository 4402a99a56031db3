package pointers

import (
	"strings"
	"sync"
)

// bytePlaces gives, for the library functions that LLVM knows, the places of their char* and void* as [placeOf] names
// them. With other pointees LLVM either doesn't recognise such a function, or builds wrongly typed code for it.
var bytePlaces = sync.OnceValue(func() map[string]string {
	byName := map[string]string{}
	for places, names := range map[string]string{
		"r012345": `malloc calloc realloc reallocf valloc aligned_alloc memalign free
			vec_malloc vec_calloc vec_realloc vec_free __kmpc_alloc_shared __kmpc_free_shared
			memcpy mempcpy memccpy memmove memset memcmp memchr memrchr bcmp bcopy bzero memset_pattern4 memset_pattern8
			memset_pattern16 strlen strnlen strcpy stpcpy strncpy stpncpy strlcpy strcat strncat strlcat strcmp strncmp
			strcasecmp strncasecmp strcoll strxfrm strchr strrchr strstr strpbrk strspn strcspn strtok strdup strndup
			__strdup __strndup atoi atol atoll atof getenv unsetenv puts gets perror system remove rename unlink mkdir
			rmdir access chmod chown open open64 read write pread pwrite readlink realpath printf iprintf
			__small_printf sprintf siprintf __small_sprintf snprintf scanf sscanf __isoc99_scanf __isoc99_sscanf
			__memcpy_chk __mempcpy_chk __memccpy_chk __memmove_chk __memset_chk __strcpy_chk __stpcpy_chk __strncpy_chk
			__stpncpy_chk __strcat_chk __strncat_chk __strlcat_chk __strlcpy_chk __strlen_chk __sprintf_chk __snprintf_chk
			__cxa_allocate_exception __cxa_free_exception __cxa_throw __cxa_begin_catch __cxa_get_exception_ptr
			__cxa_call_unexpected __dynamic_cast _Unwind_Resume __clang_call_terminate
			__rust_alloc __rust_alloc_zeroed __rust_realloc __rust_dealloc`,
		"r0": `fputs fputs_unlocked fgets fgets_unlocked fread fread_unlocked fwrite fwrite_unlocked vprintf vscanf qsort
			strtol strtoul strtoll strtoull strtod strtof strtold stat lstat stat64 lstat64`,
		"01": "fopen fopen64 popen vsprintf vsscanf strtok_r __strtok_r",
		"1":  "fprintf fiprintf __small_fprintf vfprintf fscanf vfscanf fdopen setbuf setvbuf",
		"02": "vsnprintf",
		"03": "__vsprintf_chk",
		"04": "__vsnprintf_chk",
		"12": "__cxa_atexit",
	} {
		for name := range strings.FieldsSeq(names) {
			byName[name] = places
		}
	}
	return byName
})

// libraryBytePlaces is [bytePlaces] for one name, which may also be a form of operator new or delete.
func libraryBytePlaces(name string) string {
	for _, operator := range [...]string{"_Znw", "_Zna", "_Zdl", "_Zda", "??2@", "??3@", "??_U@", "??_V@"} {
		if strings.HasPrefix(name, operator) {
			return "r0"
		}
	}
	return bytePlaces()[strings.TrimPrefix(name, "\x01")]
}
