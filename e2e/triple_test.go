package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestTripleOptionIsNormalisedAsByOpt(t *testing.T) {
	t.Parallel()
	testtool.Require(t, "opt-22")
	line := regexp.MustCompile(`target triple = .*`)
	for _, triple := range strings.Fields(`x86_64-w64-mingw32 x86_64-linux-gnu i686-windows-gnu i686-windows x86_64
		wasm32-wasi arm-none-eabi x86_64-pc-cygwin x86_64-pc-win32 i686-pc-windows-elf x86_64-pc-windows-msvc-elf
		x86_64-windows-gnu-elf riscv64-elf riscv32-unknown-elf armv7-linux-androideabi21 linux-x86_64 x86_64-gnu-linux
		x86_64--linux x86_64-foo-bar arm64-darwin thumbv7m-eabihf armv7-suse-linux-gnueabi x86_64-linux-pc
		x86_64-linux-foo x86_64-mingw32 x86_64-none-linux-gnu x86_64-foo-gnu x86_64-uefi x86_64-pc-windows-coff
		x86_64-pc-windows-msvc19.1 x86_64-linux- x86_64-linux-gnux32 arm64-apple-ios17-simulator`) {
		option := "-mtriple=" + triple
		wantSame(t, triple, line.FindString(runGopt(t, "", option)),
			line.FindString(testtool.Run(t, "", "opt-22", "-S", option)))
	}
}
