package irutil

import "strings"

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
