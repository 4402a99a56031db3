package attributes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// lacksName reports whether the release doesn't know a CPU or a feature. One that the table doesn't list may be
// the newest release's, or that of a target which the table doesn't cover.
func (c *converter) lacksName(kind *feature.Kind, name string) bool {
	if row, ok := kind.Find(name); ok {
		return !c.has(row)
	}
	return len(kind.Rows) > 0 && c.Release < feature.Newest
}

// refuseName refuses a CPU or a feature for which lacksName is true.
func (c *converter) refuseName(kind *feature.Kind, what, name string, pos ir.Pos) {
	if row, ok := kind.Find(name); ok {
		c.Lacks(pos, what+" "+name, row)
	} else {
		c.Refusef(pos, "LLVM %d doesn't know %s %s", c.Release, what, name)
	}
}

// predecessors maps a CPU to an older one whose code it runs.
var predecessors = [...][2]string{
	{"x86-64-v2", "nehalem"}, {"x86-64-v3", "haswell"}, {"x86-64-v4", "skylake-avx512"},
	{"cascadelake", "skylake-avx512"}, {"cooperlake", "cascadelake"}, {"tigerlake", "icelake-client"},
	{"rocketlake", "icelake-client"}, {"sapphirerapids", "icelake-server"}, {"emeraldrapids", "sapphirerapids"},
	{"graniterapids", "sapphirerapids"}, {"alderlake", "broadwell"}, {"raptorlake", "alderlake"},
	{"meteorlake", "alderlake"}, {"arrowlake", "alderlake"}, {"lunarlake", "alderlake"},
	{"apple-m1", "apple-a13"}, {"apple-a7", "cyclone"},
}

// series are how the names start in which a higher number has all that a lower one has.
var series = [...]string{"znver", "apple-a", "apple-m", "pwr", "z", "arch", "sm_", "ptx"}

// older returns the nearest predecessor of a CPU or a feature that the release knows, or "".
func (c *converter) older(kind *feature.Kind, name string) string {
	for name != "" && c.lacksName(kind, name) {
		name = predecessor(name)
	}
	return name
}

func predecessor(name string) string {
	for _, pair := range predecessors {
		if pair[0] == name {
			return pair[1]
		}
	}
	for _, prefix := range series {
		rest, ok := strings.CutPrefix(name, prefix)
		number := strings.TrimRight(rest, "af") // sm_90a has more than sm_90
		if n, err := strconv.ParseUint(number, 10, 8); ok && err == nil && n > 0 {
			if number == rest {
				n--
			}
			return prefix + strconv.FormatUint(n, 10)
		}
	}
	return ""
}

// cpu rewrites "target-cpu" and "tune-cpu". For a name that it doesn't know, llc picks a CPU without any features, not
// even 64 bits. Without the attribute it picks the triple's baseline.
func (c *converter) cpu(a ir.Attr, pos ir.Pos) []ir.Attr {
	if a.Value == "" || !c.lacksName(c.cpus, a.Value) {
		return []ir.Attr{a}
	}
	older := c.older(c.cpus, a.Value)
	switch {
	case a.Name == "tune-cpu":
	case c.target.IsArch("amdgcn"): // each has machine code of its own
		c.refuseName(c.cpus, "the GPU", a.Value, pos)
	case !strings.HasPrefix(a.Value, "generic"):
		c.Notef("LLVM %d doesn't know the CPU %q, so the code is for %s", c.Release, a.Value, cmp.Or(older, "the baseline"))
	}
	if older == "" {
		return nil
	}
	return quoted(a.Name, older)
}

// demands are how the features start that restrict the code or change the ABI. Any other only allows instructions or
// tunes, so a release that lacks it can do without.
var demands = [...]string{
	"reserve-", "call-saved-", "retpoline", "harden-sls", "lvi-", "seses", "fix-", "execute-only", "no-movt",
	"strict-align", "soft-float", "tagged-globals", "tpidr", "aapcs-frame-chain", "atomics", "forced-atomics",
	"exception-handling", "sme", "no-bti-at-return-twice", "rop-protect", "backchain", "efpu2", "wavefrontsize",
}

// renamings holds the two names of a feature.
var renamings = [...][2]string{
	{"pa", "pauth"}, {"fmi", "flagm"}, {"pmu", "perfmon"}, {"read-tp-hard", "read-tp-tpidruro"},
	{"reserve-x30", "reserve-lr-for-ra"}, {"sme-f64", "sme-f64f64"}, {"sme-i64", "sme-i16i64"},
	{"half-precision", "fp16"},
}

// cpuFeatures rewrites a list such as "+cx8,+sse2,-avx". llc warns of each unknown name on every function.
func (c *converter) cpuFeatures(a ir.Attr, pos ir.Pos) []ir.Attr {
	old := strings.Split(a.Value, ",")
	var list []string
	for _, item := range c.withImplied(slices.Clone(old)) {
		name := strings.TrimLeft(item, "+-")
		if name == "" || !c.lacksName(c.features, name) {
			list = append(list, item)
			continue
		}
		if item[0] == '-' {
			continue
		}
		if other := c.otherName(name); other == "" {
			isDemand := slices.ContainsFunc(demands[:], func(prefix string) bool { return strings.HasPrefix(name, prefix) })
			if isDemand || name == "e" { // RISC-V with 16 registers
				c.refuseName(c.features, "the CPU feature", name, pos)
			}
		} else if !slices.Contains(old, "+"+other) && !slices.Contains(list, "+"+other) {
			list = append(list, "+"+other)
		}
	}
	if len(list) == 0 {
		return nil
	}
	return quoted(a.Name, strings.Join(list, ","))
}

// otherName returns what the release has in place of a feature, or "".
func (c *converter) otherName(name string) string {
	other := strings.TrimPrefix(name, "experimental-")
	for _, pair := range renamings {
		if i := slices.Index(pair[:], name); i >= 0 {
			other = pair[1-i]
		}
	}
	return c.older(c.features, other)
}

// withImplied adds what a list implies in the release that wrote it, and must say in this one.
func (c *converter) withImplied(list []string) []string {
	switch {
	case c.target.IsArch("x86_64", "i386"):
		for _, split := range [...][2]string{{"+sse4.2", "crc32"}, {"+avx512f", "evex512"}} {
			whole, part := split[0], split[1]
			if slices.Contains(list, whole) && !slices.Contains(list, "+"+part) && !slices.Contains(list, "-"+part) &&
				!c.lacksName(c.features, part) && (part != "evex512" || c.has(feature.Optional512Bits)) {
				list = append(list, "+"+part)
			}
		}
	case c.target.IsArch("arm", "thumb") && c.lacksName(c.features, "d32"):
		return withRestrictedFPU(list)
	case c.target.IsArch("arm", "thumb"):
		for _, limit := range fpuLimits {
			if slices.Contains(list, limit.restriction) {
				list = append(list, limit.removal)
			}
		}
	}
	return list
}

// fpuLimits are the two ways to say that an ARM FPU has only 16 registers, or only single precision.
var fpuLimits = [...]struct{ restriction, removal string }{{"+d16", "-d32"}, {"+fp-only-sp", "-fp64"}}

// withRestrictedFPU turns "+vfp3d16,-d32,-vfp3" into "+vfp3d16,-d32,+vfp3,+d16".
func withRestrictedFPU(list []string) []string {
	hasFPU := false
	for _, fpu := range [...]string{"vfp2", "vfp3", "vfp4", "fp-armv8"} {
		if slices.ContainsFunc(list, func(item string) bool { return strings.HasPrefix(item, "+"+fpu) }) {
			hasFPU = true
			list = slices.DeleteFunc(list, func(item string) bool { return item == "-"+fpu })
			if !slices.Contains(list, "+"+fpu) {
				list = append(list, "+"+fpu)
			}
		}
	}
	for _, limit := range fpuLimits {
		if hasFPU && slices.Contains(list, limit.removal) {
			list = append(list, limit.restriction)
		}
	}
	return list
}
