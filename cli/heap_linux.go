package cli

import (
	"math"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// hasRoomToTune reports whether the kernel grants well over what a tuned run takes. Asking covers ulimit -v, ulimit -d
// and strict overcommit alike, and unlike Go's allocator it survives a refusal.
func hasRoomToTune(inputSize int64) bool {
	const fixedBytes, bytesPerInputByte = 256 << 20, 32
	size := int(min(fixedBytes+bytesPerInputByte*inputSize, math.MaxInt))
	block, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return err == nil && unix.Munmap(block) == nil
}

// useHugePages has the kernel back the heap with huge pages, for an input of this size. Touching fresh memory 4 KB at
// a time would take a third of a run. Go has no setting for that, so this marks a block and hands it back unused.
func useHugePages(inputSize int64) {
	const least, most, fixedBytes, pageBytes = 64 << 10, 64 << 20, 32 << 20, 2 << 20
	if inputSize < least {
		return
	}
	size := min(inputSize, most)
	block := make([]byte, fixedBytes+8*size) // what stays untouched costs nothing
	if unix.Madvise(block, unix.MADV_HUGEPAGE) != nil {
		return
	}
	// Only one thread is busy at first, so another can clear the pages that any module of this size will need.
	start, length := uintptr(unsafe.Pointer(&block[size&^(pageBytes-1)+pageBytes])), uintptr(2*size)
	runtime.GC()
	if runtime.GOMAXPROCS(0) > 1 {
		go unix.Syscall(unix.SYS_MADVISE, start, length, unix.MADV_POPULATE_WRITE) //nolint:errcheck // only advice
	}
}
