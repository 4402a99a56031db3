package convention

import "testing"

func TestOptionsChooseTheConvention(t *testing.T) {
	abi := func(name string) string {
		return "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"target-abi\", !\"" + name + "\"}"
	}
	defined := func(name, attrs string) string { return "define void @" + name + "() " + attrs + " { ret void }\n" }
	z13, z10 := defined("new", `"target-cpu"="z13"`), defined("old", `"target-cpu"="z10"`)
	for _, c := range []struct {
		triple, text string
		want         Convention
	}{
		{"riscv64-linux-gnu", "", riscv{xlen: 8, flen: 8}},
		{"riscv64-unknown-elf", "", riscv{xlen: 8, flen: 0}},
		{"riscv32", "", riscv{xlen: 4, flen: 0}},
		{"riscv32-none-elf", abi("ilp32f"), riscv{xlen: 4, flen: 4}},
		{"riscv32-none-elf", abi("ilp32e"), nil},
		{"riscv64-linux-gnu", abi("lp64e"), nil},
		{"riscv64-linux-gnu", abi("ilp32"), nil},
		{"riscv64-unknown-rtems", "", nil},
		{"riscv64be-linux-gnu", "", nil},
		{"riscv32-apple-macho", "", nil},
		{"wasm32-wasi", "", wasm{}},
		{"wasm32-wasi", abi("experimental-mv"), nil},
		{"wasm64-wasi", "", wasm{}},
		{"powerpc64-linux-musl", "", powerPC64{}},
		{"powerpc64-linux-gnu", abi("elfv2"), powerPC64{}},
		{"powerpc64-linux-gnu", "", powerPC64{isV1: true}},
		{"powerpc64-unknown-freebsd", "", nil},
		{"powerpc64-ibm-aix", "", nil},
		{"powerpc64le-linux-gnu", abi("elfv1"), nil},
		{"powerpc64le-linux-gnu", defined("f", `"target-features"="-hard-float"`), nil},
		{"powerpc-linux-gnu", "", powerPC32{}},
		{"ppc-unknown-netbsd", "", powerPC32{returnsInRegisters: true}},
		{"powerpc-ibm-aix", "", nil},
		{"powerpc-apple-darwin", "", nil},
		{"s390x-linux-gnu", "", systemZ{}},
		{"s390x-linux-gnu", "declare void @f(i8 noext)", systemZ{hasNoExt: true}},
		{"s390x-linux-gnu", z13, systemZ{hasVectors: true}},
		{"s390x-linux-gnu", z10 + z13, systemZ{}},
		{"s390x-linux-gnu", defined("f", `"target-cpu"="z13" "target-features"="-vector"`), systemZ{}},
		{"s390x-linux-gnu", defined("f", `"use-soft-float"="true"`), nil},
		{"s390x-ibm-zos", "", nil},
	} {
		if got := rulesOf(moduleFor(t, c.triple, c.text))[""]; got != c.want {
			t.Errorf("%s with %q: got %#v, want %#v", c.triple, c.text, got, c.want)
		}
	}
}
