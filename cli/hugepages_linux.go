package cli

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// useHugePages has the kernel back the heap with huge pages, for an input of this size. Touching fresh memory 4 KB at
// a time would take a third of a run. Go has no setting for that, so this marks a block and hands it back unused.
func useHugePages(inputSize int64) {
	const least, most = 1 << 20, 64 << 20
	if inputSize < least {
		return
	}
	size := min(inputSize, most)
	block := make([]byte, 8*size)
	if unix.Madvise(block, unix.MADV_HUGEPAGE) != nil {
		return
	}
	// Only one thread is busy at first, so another can clear the pages that any module of this size will need.
	start, length := uintptr(unsafe.Pointer(&block[size&^(least-1)])), uintptr(2*size)
	runtime.GC()
	if runtime.GOMAXPROCS(0) > 1 {
		go unix.Syscall(unix.SYS_MADVISE, start, length, unix.MADV_POPULATE_WRITE) //nolint:errcheck // only advice
	}
}
