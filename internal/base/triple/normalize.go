package triple

import (
	"cmp"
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

const unknown = "unknown"

// vocabulary is some names, and the starts of some more. It is no regexp, since every run would have to compile that.
type vocabulary struct{ whole, starts string }

func (v vocabulary) has(part string) bool {
	return slices.Contains(strings.Fields(v.whole), part) || hasAnyPrefix(part, strings.Fields(v.starts))
}

var (
	// names holds what LLVM 22 recognises at each position.
	names = [...]vocabulary{
		arch: {`i386 i486 i586 i686 i786 i886 i986 amd64 x86_64 x86_64h riscv32 riscv64 wasm32 wasm64 loongarch32
			loongarch64 s390x systemz avr msp430 hexagon amdgcn r600 nvptx nvptx64 m68k csky xtensa ve`,
			`arm thumb aarch64 powerpc ppc mips sparc bpf spir dxil`},
		vendor: {whole: `apple pc scei sie fsl ibm img mti nvidia csr amd mesa suse oe intel meta`},
		system: {starts: `darwin dragonfly freebsd kfreebsd fuchsia ios linux lv2 macos managarm netbsd openbsd solaris uefi
			win32 windows zos haiku rtems nacl aix cuda nvcl amdhsa ps4 ps5 elfiamcu tvos watchos bridgeos driverkit xros
			visionos mesa3d amdpal hermit hurd wasi emscripten shadermodel liteos serenity vulkan cheriotrtos`},
		environment: {starts: `eabi gnu code16 android musl msvc itanium cygnus coreclr simulator macabi pixel vertex geometry
			hull domain compute library raygeneration intersection anyhit closesthit miss callable mesh amplification
			rootsignature opencl ohos pauthtest llvm mlibc mtia`},
	}
	// windowsAlias holds the systems that only normalising makes Windows.
	windowsAlias = vocabulary{starts: `mingw cygwin msys`}
)

// formatOf returns the object format that a part ends in, or "".
func formatOf(part string) string {
	for format := range strings.FieldsSeq("xcoff coff elf goff macho wasm spirv") {
		if strings.HasSuffix(part, format) {
			return format
		}
	}
	return ""
}

func fits(position int, part string) bool {
	return names[position].has(part) || position == system && windowsAlias.has(part) ||
		position == environment && formatOf(part) != ""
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
		if !fits(i, parts[i]) || windowsAlias.has(parts[i]) {
			parts[i] = unknown
		}
	}
	return Parse(strings.Join(parts, "-"))
}

// arrange moves the parts that it recognises. The others make way, to the right.
func arrange(parts []string) []string {
	settled := map[int]bool{}
	for i := range min(len(parts), len(names)) {
		settled[i] = names[i].has(parts[i])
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
	format = formatOf(cmp.Or(format, env))
	hasFormat, hasEnvironment := format != "" && format != "coff", names[environment].has(env)
	windows := func(env string) []string { return []string{parts[arch], parts[vendor], "windows", env} }
	switch {
	case strings.HasPrefix(env, "androideabi"):
		parts[environment] = "android" + strings.TrimPrefix(env, "androideabi")
	case padded[vendor] == "suse" && env == "gnueabi":
		parts[environment] = "gnueabihf"
	case strings.HasPrefix(os, "mingw"):
		parts = windows("gnu")
	case windowsAlias.has(os):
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
