package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// prepareHeap tunes the process for one input of this size. The tuning spends memory to save time, so it is left out
// where memory is rationed.
func prepareHeap(inputSize int64) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" && hasRoomToTune(inputSize) {
		percent := debug.SetGCPercent(-1)
		useHugePages(inputSize)
		postponeCollection(inputSize, percent)
	}
}

// postponeCollection keeps the garbage collector, which was set to percent, off until the heap has outgrown
// an input of this size. Nearly all that gopt allocates lives until it exits, so an early collection would free little.
func postponeCollection(inputSize int64, percent int) {
	const fixedBytes, bytesPerInputByte = 72 << 20, 10
	debug.SetMemoryLimit(fixedBytes + bytesPerInputByte*inputSize)
	// The first collection frees this object, and so brings the usual pace back.
	runtime.AddCleanup(new(*int), func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, percent)
}
