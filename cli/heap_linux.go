package cli

import (
	"math"
	"runtime/debug"
	"time"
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

const hugePageBytes = 2 << 20

// useHugePages has the kernel back the heap with huge pages, for an input of this size. Touching fresh memory 4 KB at
// a time would add a fifth to a run. Go has no setting for that, so this takes a block, hands it back unused, and
// prepares its pages while only one other thread is busy.
func useHugePages(inputSize int64) {
	const least, most, fixedBytes, alwaysNeeded = 768 << 10, 64 << 20, 32 << 20, 12 << 20
	if inputSize < least {
		return
	}
	size := uintptr(min(inputSize, most))
	block := make([]byte, fixedBytes+8*size) // what stays untouched costs nothing
	start := uintptr(unsafe.Pointer(&block[0]))
	end := start + uintptr(len(block))
	debug.FreeOSMemory() // after a mere collection, Go would clear each page a second time
	go prefault(nextHugePage(start), nextHugePage(start+alwaysNeeded+3*size), end)
}

func nextHugePage(address uintptr) uintptr { return address&^(hugePageBytes-1) + hugePageBytes }

// prefault clears the pages up to needed. A hypervisor may have taken free huge pages back, and each then takes
// milliseconds to come, so pages are small from the first slow one on. The first try is far ahead of the reader.
func prefault(start, needed, end uintptr) {
	isHuge := takeHugePage(needed - hugePageBytes)
	for at := start; at < needed; at += hugePageBytes {
		if isHuge {
			isHuge = takeHugePage(at)
		} else {
			advise(at, hugePageBytes, unix.MADV_POPULATE_WRITE)
		}
	}
	if isHuge {
		advise(needed, end-needed, unix.MADV_HUGEPAGE)
	}
}

func takeHugePage(at uintptr) (wasQuick bool) {
	began := time.Now()
	advise(at, hugePageBytes, unix.MADV_HUGEPAGE)
	advise(at, hugePageBytes, unix.MADV_POPULATE_WRITE)
	return time.Since(began) < 2*time.Millisecond
}

// advise changes no byte, so it does no harm to memory in use, and none by failing.
func advise(at, length, advice uintptr) { _, _, _ = unix.Syscall(unix.SYS_MADVISE, at, length, advice) }
