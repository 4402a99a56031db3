package cli

import (
	"math"
	"runtime"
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
// a time would add a fifth to a run. Go has no setting for that, so this marks a block and hands it back unused.
func useHugePages(inputSize int64) {
	const least, most, fixedBytes, alwaysNeeded = 64 << 10, 64 << 20, 32 << 20, 10 << 20
	if inputSize < least {
		return
	}
	size := uintptr(min(inputSize, most))
	block := make([]byte, fixedBytes+8*size) // what stays untouched costs nothing
	if unix.Madvise(block, unix.MADV_HUGEPAGE) != nil {
		return
	}
	start := uintptr(unsafe.Pointer(&block[0]))
	end := start + uintptr(len(block))
	runtime.GC()
	go prefault(start&^(hugePageBytes-1)+hugePageBytes, start+alwaysNeeded+4*size, end)
}

// prefault clears the pages that any module of this size will need, while only one other thread is busy.
//
// A hypervisor may have taken free huge pages back, and each then takes milliseconds to come. At the first such page,
// the rest of the block returns to small ones.
func prefault(start, needed, end uintptr) {
	const slow = time.Millisecond
	advise := func(at, length, advice uintptr) { _, _, _ = unix.Syscall(unix.SYS_MADVISE, at, length, advice) }
	for at, isHuge := start, true; at < needed; at += hugePageBytes {
		began := time.Now()
		if advise(at, hugePageBytes, unix.MADV_POPULATE_WRITE); isHuge && time.Since(began) > slow {
			advise(at, end-at, unix.MADV_NOHUGEPAGE)
			isHuge = false
		}
	}
}
