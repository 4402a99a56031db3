package irutil

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// defaultLayout is what holds where a module's layout is silent.
const defaultLayout = "p:64:64-i8:8-i16:16-i32:32-i64:32:64-f16:16-f32:32-f64:64-f128:128-v64:64-v128:128-a:0:64"

// ParseLayout reads the string of a target datalayout line. It accepts what any LLVM from 14 to 23 accepts.
// For the layout of a module, use [LayoutOf].
func ParseLayout(text string) (*Layout, error) {
	l := &Layout{
		pointers: map[uint32]pointerSpec{}, nonIntegral: map[uint32]bool{},
		floats: map[uint64]alignment{}, vectors: map[uint64]alignment{},
	}
	specs := defaultLayout
	if text != "" {
		specs += "-" + text
	}
	for spec := range strings.SplitSeq(specs, "-") {
		if err := l.parseSpec(spec); err != nil {
			return nil, fmt.Errorf("bad data layout entry %q: %w", spec, err)
		}
	}
	// The last entry for a width counts, and compacting keeps the first.
	slices.Reverse(l.ints)
	slices.SortStableFunc(l.ints, func(a, b intSpec) int { return cmp.Compare(a.bits, b.bits) })
	l.ints = slices.CompactFunc(l.ints, func(a, b intSpec) bool { return a.bits == b.bits })
	return l, nil
}

// parseSpec ignores surplus fields, as LLVM 19 and before do.
func (l *Layout) parseSpec(spec string) (err error) {
	fields := strings.Split(spec, ":")
	if slices.Contains(fields, "") {
		return errors.New("an entry or a field is empty")
	}
	letter, head, rest := spec[0], fields[0][1:], fields[1:]
	switch letter {
	case 'e', 'E':
		l.bigEndian = letter == 'E'
	case 'p':
		err = l.parsePointer(head, rest)
	case 'i', 'f', 'v', 'a':
		if spec == "ve" {
			l.vectorsAlignAsLanes = true
			return nil
		}
		err = l.parseTypeAlignment(letter, head, rest)
	case 'n':
		if head == "i" {
			return l.parseNonIntegral(rest)
		}
		fields[0] = head
		err = l.parseNativeWidths(fields)
	case 'S':
		_, err = parseAlignment(head)
	case 'F':
		if !strings.HasPrefix(head, "i") && !strings.HasPrefix(head, "n") {
			return errors.New("the alignment of function pointers starts with Fi or Fn")
		}
		l.functions.followsCode = head[0] == 'n'
		l.functions.align, err = parseAlignment(head[1:])
	case 'P', 'G', 'A':
		_, err = parseAddrSpace(head)
	case 'm':
		if len(spec) != len("m:e") || head != "" || !strings.ContainsAny(rest[0], "elmoxwa") {
			return errors.New("the mangling must be one of m:e, m:l, m:m, m:o, m:x, m:w and m:a")
		}
	case 's': // obsolete, and without effect
	default:
		return errors.New("no entry starts with this letter")
	}
	return err
}

func (l *Layout) parsePointer(head string, fields []string) error {
	head, name, named := strings.Cut(head, "(")
	if named && (len(name) < 2 || !strings.HasSuffix(name, ")")) {
		return errors.New("an address space's name must stand between parentheses")
	}
	number := strings.TrimLeft(head, "uezo")
	addrSpace, err := parseAddrSpace(cmp.Or(number, "0"))
	if err != nil {
		return err
	}
	if len(fields) < 2 {
		return errors.New("a pointer needs a size and an alignment")
	}
	// Where null is all ones (o), no integer is let stand in for a pointer either.
	spec := pointerSpec{nonIntegral: strings.ContainsAny(head, "ueo")}
	if strings.ContainsAny(head, "ue") && addrSpace == 0 {
		return errIntegralZero
	}
	if spec.bits, err = parseWidth(fields[0]); err != nil {
		return err
	}
	if spec.alignment, err = parseAlignments(fields[1:], false); err != nil {
		return err
	}
	spec.indexBits = spec.bits
	if len(fields) > 3 {
		spec.indexBits, err = parseWidth(fields[3])
	}
	l.pointers[addrSpace] = spec
	return err
}

func (l *Layout) parseTypeAlignment(letter byte, head string, fields []string) error {
	bits, err := parseNumber(cmp.Or(head, "0"), "size", 24)
	switch {
	case err != nil:
		return err
	case letter == 'a' && bits != 0:
		return errors.New("the entry for aggregates takes no size")
	case len(fields) == 0:
		return errors.New("the alignment is missing")
	}
	align, err := parseAlignments(fields, letter == 'a')
	switch letter {
	case 'i':
		l.ints = append(l.ints, intSpec{bits, align})
	case 'f':
		l.floats[bits] = align
	case 'v':
		l.vectors[bits] = align
	default:
		l.aggregates = align
	}
	return err
}

var errIntegralZero = errors.New("address space 0 can't be non-integral")

func (l *Layout) parseNonIntegral(fields []string) error {
	if len(fields) == 0 {
		return errors.New("the address space is missing")
	}
	for _, field := range fields {
		addrSpace, err := parseNumber(field, "address space", 32)
		if err != nil {
			return err
		}
		if addrSpace == 0 {
			return errIntegralZero
		}
		l.nonIntegral[uint32(addrSpace)] = true
	}
	return nil
}

func (l *Layout) parseNativeWidths(fields []string) error {
	for _, field := range fields {
		width, err := parseWidth(field)
		if err != nil {
			return err
		}
		l.nativeWidths = append(l.nativeWidths, width)
	}
	return nil
}

// parseAlignments reads <abi>[:<pref>].
func parseAlignments(fields []string, mayBeZero bool) (alignment, error) {
	abi, err := parseAlignment(fields[0])
	pref := abi
	if err == nil && len(fields) > 1 {
		pref, err = parseAlignment(fields[1])
	}
	align := alignment{max(abi, 1), max(pref, 1)}
	switch {
	case err != nil:
	case abi == 0 && !mayBeZero:
		err = errors.New("the alignment can't be 0")
	case align.pref < align.abi:
		err = errors.New("the preferred alignment is less than the ABI alignment")
	}
	return align, err
}

// parseAlignment reads bits and returns bytes, which may be 0.
func parseAlignment(text string) (uint64, error) {
	bits, err := parseNumber(text, "alignment", 32)
	if err == nil && (bits%8 != 0 || bits&(bits-1) != 0) {
		err = fmt.Errorf("the alignment %d is not 8 times a power of two", bits)
	}
	return bits / 8, err
}

func parseWidth(text string) (uint64, error) {
	bits, err := parseNumber(text, "size", 24)
	if err == nil && bits == 0 {
		err = errors.New("a size can't be 0")
	}
	return bits, err
}

func parseAddrSpace(text string) (uint32, error) {
	addrSpace, err := parseNumber(text, "address space", 24)
	return uint32(addrSpace), err
}

func parseNumber(text, what string, bits int) (uint64, error) {
	n, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		return 0, fmt.Errorf("the %s %q is not a number below 2^%d", what, text, bits)
	}
	return n, nil
}
