package irutil

import "strings"

// layout returns the target's layout in LLVM 22, or "" if it is not known here.
func (t layoutTarget) layout() string {
	switch t.Arch {
	case "x86_64", "i386":
		return t.x86Layout()
	case "aarch64", "aarch64_be", "aarch64_32":
		return t.aarch64Layout()
	case "mips", "mipsel", "mips64", "mips64el", "sparc", "sparcel", "sparcv9", "loongarch32", "loongarch64":
		return t.riscLayout()
	case "riscv32":
		return t.start(false) + "-p:32:32-i64:64-n32-S128"
	case "riscv64":
		return t.start(false) + "-p:64:64-i64:64-i128:128-n32:64-S128"
	case "wasm32", "wasm64":
		bits := strings.TrimPrefix(t.Arch, "wasm")
		return "e-m:e-p:" + bits + ":" + bits + "-p10:8:8-p20:8:8-i64:64-i128:128" +
			when(t.Has("emscripten"), "-f128:64") + "-n32:64-S128-ni:1:10:20"
	case "powerpc", "powerpcle":
		return when(!t.Has("aix") && !t.IsApple(), t.start(t.Arch == "powerpc")+"-p:32:32-Fn32-i64:64-n32")
	case "powerpc64", "powerpc64le":
		bigEndian, functions := t.Arch == "powerpc64", "-Fn32"
		if bigEndian && !t.Has("musl") {
			functions = "-Fi64"
		}
		return when(t.Has("linux"),
			t.start(bigEndian)+functions+"-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512")
	case "s390x":
		return when(t.Has("linux"), "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64")
	}
	return when(t.IsArch("arm", "thumb"), t.armLayout())
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// start returns the byte order and the mangling.
func (t layoutTarget) start(bigEndian bool) string {
	order := "e"
	if bigEndian {
		order = "E"
	}
	switch {
	case t.IsApple():
		return order + "-m:o"
	case !t.IsWindows() || t.Has("elf"):
		return order + "-m:e"
	case t.Arch == "i386":
		return order + "-m:x"
	}
	return order + "-m:w"
}

func (t layoutTarget) x86Layout() string {
	narrow := t.Arch == "i386" || t.Has("gnux32", "muslx32")
	start := t.start(false) + when(narrow, "-p:32:32") + "-" + mixedPointers
	switch {
	case !t.isX86() || t.Has("nacl", "uefi") && t.Arch == "i386":
		return ""
	case t.Arch == "x86_64":
		return when(!t.Has("nacl"), start+"-i64:64-i128:128-f80:128-n8:16:32:64-S128")
	case t.isGNUWindows():
		return start + "-i64:64-i128:128-f80:32-n8:16:32-a:0:32-S32"
	case t.IsWindows():
		return start + "-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
	case t.IsApple():
		return start + "-i128:128-f64:32:64-f80:128-n8:16:32-S128"
	}
	return start + "-i128:128-f64:32:64-f80:32-n8:16:32-S128"
}

func (t layoutTarget) aarch64Layout() string {
	narrow := t.Arch == "aarch64_32" || t.Has("gnu_ilp32")
	return t.start(t.Arch == "aarch64_be") + when(narrow, "-p:32:32") + "-" + mixedPointers +
		when(t.IsWindows(), "-p:64:64-i32:32") + when(!t.IsWindows() && !t.IsApple(), "-i8:8:32-i16:16:32") +
		"-i64:64-i128:128-n32:64-S128-Fn32"
}

const (
	armAPCS  = "-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
	armAAPCS = "-i64:64-v128:64:128-a:0:32-n32-S64"
)

func (t layoutTarget) armStart() string {
	return t.start(strings.Contains(t.Arch, "eb")) + "-p:32:32-Fi8"
}

// armLayout knows only the triples that leave no doubt about the calling standard, which decides the layout.
func (t layoutTarget) armLayout() string {
	start := t.armStart()
	switch {
	case t.IsApple() && strings.HasSuffix(t.Arch, "v7k"):
		return start + "-i64:64-a:0:32-n32-S128"
	case t.IsApple():
		return when(t.Has("ios") && !strings.Contains(t.Arch[len("arm"):], "m"),
			start+armAPCS)
	case t.IsWindows() || t.Has("eabi", "gnueabi", "musleabi", "android"):
		return start + armAAPCS
	}
	return ""
}

// riscLayout returns the layout of a MIPS, SPARC or LoongArch target, or "" for any other.
func (t layoutTarget) riscLayout() string {
	const mipsIntegers = "-i8:8:32-i16:16:32-i64:64"
	start := t.start(!strings.HasSuffix(t.Arch, "el") && !t.IsArch("loongarch"))
	if t.IsApple() || t.IsWindows() {
		return ""
	}
	switch t.Arch {
	case "mips", "mipsel":
		return when(!t.IsN32(), strings.Replace(start, "m:e", "m:m", 1)+"-p:32:32"+mipsIntegers+"-n32-S64")
	case "mips64", "mips64el":
		return start + when(t.IsN32(), "-p:32:32") + mipsIntegers + "-i128:128-n32:64-S128"
	case "sparc", "sparcel":
		return start + "-p:32:32-i64:64-i128:128-f128:64-n32-S64"
	case "sparcv9":
		return start + "-i64:64-i128:128-n32:64-S128"
	case "loongarch32":
		return start + "-p:32:32-i64:64-n32-S128"
	case "loongarch64":
		return start + "-p:64:64-i64:64-i128:128-n32:64-S128"
	}
	return ""
}

// deviceLayout returns the data layout of a GPU, a signal processor or a microcontroller, or "". Releases differ in
// the address spaces and the wide integers that they list, so [LayoutOf] doesn't count on it.
func (t layoutTarget) deviceLayout(release int) string {
	const wordPreferred = "-i1:8:32-i8:8:32-i16:16:32"
	switch t.Arch {
	case "nvptx", "nvptx64":
		return "e" + when(t.Arch == "nvptx", "-p:32:32") + "-i64:64-i128:128" + when(release >= 22, "-i256:256") +
			"-v16:16-v32:32-n16:32:64"
	case "amdgcn":
		return "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-v16:16-v24:32-v32:32-v48:64" +
			"-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5" + when(release >= 12, "-G1") + "-ni:7"
	case "hexagon":
		return "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64" +
			"-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
	case "m68k":
		return "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
	case "arc":
		return "e-m:e-p:32:32" + wordPreferred + "-i32:32:32-f32:32:32-i64:32-f64:32-a:0:32-n32"
	case "xcore":
		return "e-m:e-p:32:32" + wordPreferred + "-i64:32-f64:32-a:0:32-n32"
	case "xtensa":
		return "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32"
	case "le32":
		return "e-p:32:32-i64:64"
	case "le64":
		return "e-m:e-v128:32-v16:16-v32:32-v96:32-n8:16:32:64-S128"
	case "msp430":
		return "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
	case "avr":
		return "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8" + when(release >= 22, ":16") + "-a:8"
	}
	return ""
}
