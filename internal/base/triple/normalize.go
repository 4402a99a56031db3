package triple

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// The positions of a triple.
const (
	arch = iota
	vendor
	system
	environment
)

const (
	unknown = "unknown"
	formats = `xcoff|coff|elf|goff|macho|wasm|spirv`
)

var (
	// names holds what LLVM 22 recognises at each position.
	names = [...]*regexp.Regexp{
		arch: regexp.MustCompile(`^(i[3-9]86|amd64|x86_64h?|(arm|thumb|aarch64|powerpc|ppc|mips|sparc|bpf|spir|dxil).*|` +
			`(riscv|wasm|loongarch)(32|64)|s390x|systemz|avr|msp430|hexagon|amdgcn|r600|nvptx(64)?|m68k|csky|xtensa|ve)$`),
		vendor: regexp.MustCompile(`^(apple|pc|scei|sie|fsl|ibm|img|mti|nvidia|csr|amd|mesa|suse|oe|intel|meta)$`),
		system: regexp.MustCompile(`^(darwin|dragonfly|k?freebsd|fuchsia|ios|linux|lv2|macos|managarm|netbsd|openbsd|` +
			`solaris|uefi|win32|windows|zos|haiku|rtems|nacl|aix|cuda|nvcl|amdhsa|ps[45]|elfiamcu|tvos|watchos|bridgeos|` +
			`driverkit|xros|visionos|mesa3d|amdpal|hermit|hurd|wasi|emscripten|shadermodel|liteos|serenity|vulkan|cheriotrtos)`),
		environment: regexp.MustCompile(`^(eabi|gnu|code16|android|musl|msvc|itanium|cygnus|coreclr|simulator|macabi|` +
			`pixel|vertex|geometry|hull|domain|compute|library|raygeneration|intersection|anyhit|closesthit|miss|callable|` +
			`mesh|amplification|rootsignature|opencl|ohos|pauthtest|llvm|mlibc|mtia)`),
	}
	formatSuffix = regexp.MustCompile(`(` + formats + `)$`)
	// windowsAlias matches the systems that only normalising makes Windows.
	windowsAlias = regexp.MustCompile(`^(mingw|cygwin|msys)`)
)

func fits(position int, part string) bool {
	return names[position].MatchString(part) || position == system && windowsAlias.MatchString(part) ||
		position == environment && formatSuffix.MatchString(part)
}

// Normalize puts each part in its position, as clang does with any triple and opt with -mtriple:
// x86_64-w64-mingw32 is x86_64-w64-windows-gnu.
func Normalize(text string) string {
	if text == "" {
		return ""
	}
	parts, format := strings.Split(text, "-"), ""
	if len(parts) > len(names) {
		format = parts[len(names)]
	}
	parts = arrange(parts)
	if len(parts) > environment && parts[vendor] == "none" && parts[system] == "" {
		parts[vendor], parts[system] = "", "none"
	}
	parts = respell(parts, format)
	for i, part := range parts {
		parts[i] = cmp.Or(part, unknown)
	}
	return strings.Join(parts, "-")
}

// ByPosition returns what llc and opt make of a module's own triple: a part that is out of its position says nothing.
// So i686-windows-gnu names no system.
func ByPosition(text string) Triple {
	parts := strings.SplitN(text, "-", len(names))
	for i := vendor; i < len(parts); i++ {
		if !fits(i, parts[i]) || windowsAlias.MatchString(parts[i]) {
			parts[i] = unknown
		}
	}
	return Parse(strings.Join(parts, "-"))
}

// arrange moves the parts that it recognises. The others make way, to the right.
func arrange(parts []string) []string {
	settled := map[int]bool{}
	for i := range min(len(parts), len(names)) {
		settled[i] = names[i].MatchString(parts[i])
	}
	// insert returns where the part that stood at i is now.
	insert := func(i int, part string) (next int) {
		for moved := 0; moved == 0 || part != ""; i++ {
			if i == len(parts) {
				parts = append(parts, "")
			}
			if !settled[i] {
				parts[i], part = part, parts[i]
				if moved++; moved == 2 {
					next = i
				}
			}
		}
		return next
	}
	for position := range names {
		for i := 0; i < len(parts) && !settled[position]; i++ {
			part := parts[i]
			if settled[i] || !fits(position, part) {
				continue
			}
			if i > position {
				parts[i] = ""
				insert(position, part)
			}
			for i < position {
				i = insert(i, "")
			}
			settled[position] = true
		}
	}
	return parts
}

// respell replaces the old names of systems and environments. The format is the fifth part as it was written.
func respell(parts []string, format string) []string {
	padded := slices.Concat(parts, make([]string, len(names)))
	os, env := padded[system], padded[environment]
	format = formatSuffix.FindString(cmp.Or(format, env))
	hasFormat, hasEnvironment := format != "" && format != "coff", names[environment].MatchString(env)
	windows := func(env string) []string { return []string{parts[arch], parts[vendor], "windows", env} }
	switch {
	case strings.HasPrefix(env, "androideabi"):
		parts[environment] = "android" + strings.TrimPrefix(env, "androideabi")
	case padded[vendor] == "suse" && env == "gnueabi":
		parts[environment] = "gnueabihf"
	case strings.HasPrefix(os, "mingw"):
		parts = windows("gnu")
	case windowsAlias.MatchString(os):
		parts = windows("cygnus")
	case !hasAnyPrefix(os, []string{"win32", "windows"}):
	case hasEnvironment:
		parts = windows(env)
	case hasFormat:
		return windows(format)
	default:
		return windows("msvc")
	}
	if hasFormat && len(parts) == len(names) && parts[system] == "windows" {
		parts = append(parts, format)
	}
	return parts
}
