package debug

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// screen tells from its text that a node needs no change, which is so for most, and far cheaper than to decode it.
type screen struct {
	kinds       map[string]suspects
	enumerators map[string]bool // that the release lacks
}

// suspects is what may call for a change to a node of one kind.
type suspects struct {
	always  bool
	present []string // pieces of text
	absent  []string
}

func (c *converter) newScreen() *screen {
	s := &screen{kinds: map[string]suspects{}, enumerators: map[string]bool{}}
	suspect := func(kind string, more suspects) {
		old := s.kinds[kind]
		s.kinds[kind] = suspects{old.always || more.always, append(old.present, more.present...), append(old.absent, more.absent...)}
	}
	for _, row := range feature.DebugFields.Rows {
		if kind, name, _ := strings.Cut(row.Name, " "); !row.In(c.Release) {
			suspect(kind, suspects{present: []string{name}})
		}
	}
	for _, row := range feature.DebugEnumerators.Rows {
		if !row.In(c.Release) {
			s.enumerators[row.Name] = true
		}
	}
	// These are few, or decided by other nodes.
	for _, kind := range []string{"DIExpression", "DICompileUnit", "DIGlobalVariable", "DIGlobalVariableExpression", "DISubrange"} {
		suspect(kind, suspects{always: true})
	}
	for _, row := range feature.DebugNodes.Rows {
		suspect(row.Name, suspects{always: true})
	}
	suspect("DIEnumerator", suspects{always: !c.has(feature.WideEnumerators)})
	suspect("DICompositeType", suspects{always: !c.has(feature.VariableSizes)})
	if !c.has(feature.VariableSizes) {
		for _, kind := range []string{"DIBasicType", "DIDerivedType"} {
			suspect(kind, suspects{present: []string{"size: !", "size: i", "offset: !", "offset: i"}})
		}
	}
	if !c.has(feature.RValueAddressSpaces) {
		suspect("DIDerivedType", suspects{present: []string{"dwarfAddressSpace"}})
	}
	if !c.has(feature.WrappedExtraData) {
		suspect("DIDerivedType", suspects{present: []string{"extraData: !"}})
	}
	suspect("DIFile", suspects{always: c.dropsSources})
	if !c.has(feature.UntypedSubprograms) {
		suspect("DISubprogram", suspects{absent: []string{"type: !"}})
	}
	return s
}

// passes reports whether n certainly needs no change.
func (s *screen) passes(n *ir.MDNode) bool {
	text, kind := n.Text(), n.Kind()
	if text == "" {
		l, isLocation := n.Location()
		return kind == "" || isLocation && l.IsPlain()
	}
	suspected, fields := s.kinds[kind], text[len(kind):]
	for _, piece := range suspected.present {
		if strings.Contains(fields, piece) {
			return false
		}
	}
	for _, piece := range suspected.absent {
		if !strings.Contains(fields, piece) {
			return false
		}
	}
	return !suspected.always && !s.hasSuspectWord(fields)
}

// hasSuspectWord looks for an enumerator that the release lacks, and for a node within the text.
func (s *screen) hasSuspectWord(fields string) bool {
	for i := 1; i < len(fields); i++ {
		switch c := fields[i]; {
		case c == '"':
			i += strings.IndexByte(fields[i+1:], '"') + 1
		case c == '(':
			return true
		case c >= 'A' && c <= 'Z' && (fields[i-1] < 'a' || fields[i-1] > 'z'): // not within a label
			length := strings.IndexAny(fields[i:], " ,|()")
			if length <= 0 || s.enumerators[fields[i:i+length]] {
				return true
			}
			i += length - 1
		}
	}
	return false
}
