package ir

import (
	"iter"
	"slices"
	"strconv"
)

// Attr is one attribute. Attributes are kept by shape, so those of a later LLVM pass through.
type Attr struct {
	Name string
	// Value is the value of a quoted attribute, or the argument of another as text: "8" for both
	// align 8 and dereferenceable(8), "i8 0, 4" for range(i8 0, 4).
	Value  string
	Quoted bool
	Type   *Type      // the argument of byval, sret and their kin
	Group  *AttrGroup // if set, the attribute is a reference such as #0, and nothing else is set
}

// AttrGroup is a numbered group: attributes #0 = { ... }.
type AttrGroup struct {
	Number int
	Attrs  *AttrSet
}

// Uint returns a numeric argument, or 0 if there is none.
func (a Attr) Uint() uint64 {
	n, err := strconv.ParseUint(a.Value, 10, 64)
	if err != nil {
		return 0
	}
	return n
}

// Append appends the attribute's spelling, which for alignments is different inside a group.
func (a Attr) Append(out []byte, inGroup bool) []byte {
	switch {
	case a.Group != nil:
		return strconv.AppendInt(append(out, '#'), int64(a.Group.Number), 10)
	case a.Quoted && a.Value == "":
		return AppendQuoted(out, a.Name)
	case a.Quoted:
		return AppendQuoted(append(AppendQuoted(out, a.Name), '='), a.Value)
	}
	out = append(out, a.Name...)
	switch {
	case a.Type != nil:
		return append(append(append(out, '('), a.Type.String()...), ')')
	case a.Value == "":
		return out
	case inGroup && (a.Name == "align" || a.Name == "alignstack"):
		return append(append(out, '='), a.Value...)
	case a.Name == "align":
		return append(append(out, ' '), a.Value...)
	}
	return append(append(append(out, '('), a.Value...), ')')
}

// AttrSet is an immutable list of attributes. The empty list is nil.
type AttrSet struct {
	list []Attr
	text string
	// last holds the place of each name's last attribute, if the list is long and has no groups.
	last map[attrName]int
	// own is decoded from the attributes outside groups. A reader fills a group after it has met its references.
	own    decodedAttrs
	groups []*AttrGroup
}

type attrName struct {
	name   string
	quoted bool
}

func parseAttrName(name string) attrName {
	if len(name) > 1 && name[0] == '"' {
		return attrName{name[1 : len(name)-1], true}
	}
	return attrName{name, false}
}

// maxScanned is the longest list that has no index. Any number of functions and calls may share one group.
const maxScanned = 64

// NewAttrSet returns the list of these attributes.
func NewAttrSet(attrs ...Attr) *AttrSet {
	if len(attrs) == 0 {
		return nil
	}
	var text []byte
	for _, a := range attrs {
		text = a.Append(append(text, ' '), false)
	}
	s := &AttrSet{list: slices.Clone(attrs), text: string(text[1:])}
	for _, a := range attrs {
		if a.Group != nil {
			s.groups = append(s.groups, a.Group)
		} else {
			s.own.add(a)
		}
	}
	if len(attrs) > maxScanned && s.groups == nil {
		s.last = make(map[attrName]int, len(attrs))
		for i, a := range attrs {
			s.last[attrName{a.Name, a.Quoted}] = i
		}
	}
	return s
}

// String returns the attributes as they are written outside a group.
func (s *AttrSet) String() string {
	if s == nil {
		return ""
	}
	return s.text
}

// List returns the attributes as they are written, with groups as references. The caller must not change it.
func (s *AttrSet) List() []Attr {
	if s == nil {
		return nil
	}
	return s.list
}

// All yields every attribute, with those of groups in place of the references.
func (s *AttrSet) All() iter.Seq[Attr] {
	return func(yield func(Attr) bool) {
		for i, a := range s.List() {
			members := s.list[i : i+1]
			if a.Group != nil {
				members = a.Group.Attrs.List()
			}
			for _, member := range members {
				if !yield(member) {
					return
				}
			}
		}
	}
}

// Get finds an attribute, also within groups. A name in double quotes, such as `"no-builtins"`, finds a
// quoted attribute, and any other name a keyword.
func (s *AttrSet) Get(name string) (Attr, bool) {
	key := parseAttrName(name)
	if a := s.find(key.name, key.quoted); a != nil {
		return *a, true
	}
	return Attr{}, false
}

// find searches from the end, because the last of two values counts.
func (s *AttrSet) find(name string, quoted bool) *Attr {
	if s != nil && s.last != nil {
		if i, ok := s.last[attrName{name, quoted}]; ok {
			return &s.list[i]
		}
		return nil
	}
	for i := len(s.List()) - 1; i >= 0; i-- {
		a := &s.list[i]
		if a.Group != nil {
			a = a.Group.Attrs.find(name, quoted)
		}
		if a != nil && a.Name == name && a.Quoted == quoted {
			return a
		}
	}
	return nil
}

// Has reports whether [AttrSet.Get] finds the attribute.
func (s *AttrSet) Has(name string) bool {
	_, ok := s.Get(name)
	return ok
}

// With returns the set with these attributes in place of any of the same names.
// A group that has to change is written out inline, since others may share it.
func (s *AttrSet) With(attrs ...Attr) *AttrSet {
	if !slices.ContainsFunc(attrs, func(a Attr) bool { return !s.contains(a) }) {
		return s
	}
	added := slices.DeleteFunc(slices.Clone(attrs), s.contains)
	kept := s.filtered(func(old Attr) bool {
		return slices.ContainsFunc(added, func(a Attr) bool { return a.Name == old.Name && a.Quoted == old.Quoted })
	})
	return NewAttrSet(slices.Concat(kept.List(), added)...)
}

// Grouped returns the attributes of a function or a call as a reference to one new group, which the printer numbers.
// Equal groups get one number.
func (s *AttrSet) Grouped() *AttrSet {
	members := NewAttrSet(slices.Collect(s.All())...)
	if members == nil {
		return nil
	}
	return NewAttrSet(Attr{Group: &AttrGroup{Number: -1, Attrs: members}})
}

func (s *AttrSet) contains(a Attr) bool {
	found := s.find(a.Name, a.Quoted)
	return found != nil && *found == a
}

// Without returns the set without the attributes of these names, which are written as for [AttrSet.Get].
// A group that has to change is written out inline.
func (s *AttrSet) Without(names ...string) *AttrSet {
	return s.filtered(func(a Attr) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return parseAttrName(name) == attrName{a.Name, a.Quoted}
		})
	})
}

// filtered returns the set without the attributes to drop, or s itself if it has none of them.
func (s *AttrSet) filtered(drop func(Attr) bool) *AttrSet {
	changes := func(a Attr) bool {
		if a.Group != nil {
			return slices.ContainsFunc(a.Group.Attrs.List(), drop)
		}
		return drop(a)
	}
	if !slices.ContainsFunc(s.List(), changes) {
		return s
	}
	var kept []Attr
	for _, a := range s.list {
		if !changes(a) {
			kept = append(kept, a)
		} else if a.Group != nil {
			kept = append(kept, a.Group.Attrs.filtered(drop).List()...)
		}
	}
	return NewAttrSet(kept...)
}
