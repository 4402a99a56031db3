package ir

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// MDTable holds a module's numbered metadata nodes. Numbers never change, so untouched lines stay as they
// were read. Lookups may run in parallel; additions may not.
type MDTable struct {
	dense   []*MDNode
	sparse  map[uint32]*MDNode // numbers far beyond the count of nodes
	count   int
	next    uint32
	slab    []MDNode
	dropped int // of count: see Module.DropUnusedMetadata

	keepsRecords bool // see Module.KeepDebugRecords
}

// Node returns the node !number, or nil.
func (t *MDTable) Node(number uint32) *MDNode {
	if int(number) < len(t.dense) && t.dense[number] != nil {
		return t.dense[number]
	}
	return t.sparse[number]
}

// Has reports whether n is one of the table's nodes. Another module's node may have the same number.
func (t *MDTable) Has(n *MDNode) bool { return n.numbered && !n.dropped && t.Node(n.number) == n }

// NextNumber returns the number after the highest one.
func (t *MDTable) NextNumber() uint32 { return t.next }

// Reserve returns the node !number, and first makes an undefined one if there is none.
func (t *MDTable) Reserve(number uint32) *MDNode {
	if n := t.Node(number); n != nil {
		return n
	}
	if len(t.slab) == 0 {
		t.slab = make([]MDNode, min(t.count+8, 1024))
	}
	n := &t.slab[0]
	t.slab = t.slab[1:]
	t.place(n, number)
	return n
}

// Add gives a node the next free number, and returns it.
func (t *MDTable) Add(n *MDNode) *MDNode {
	for t.Node(t.next) != nil { // only after the numbers have wrapped around
		t.next++
	}
	t.place(n, t.next)
	return n
}

func (t *MDTable) place(n *MDNode, number uint32) {
	n.number, n.numbered, n.dropped = number, true, false
	t.count++
	t.next = max(t.next, number+1)
	if uint64(number) > 64*uint64(t.count)+1<<16 {
		if t.sparse == nil {
			t.sparse = map[uint32]*MDNode{}
		}
		t.sparse[number] = n
		return
	}
	if missing := int(number) + 1 - len(t.dense); missing > 0 {
		t.dense = append(t.dense, make([]*MDNode, max(missing, len(t.dense)))...)
	}
	t.dense[number] = n
}

// Len returns the number of nodes.
func (t *MDTable) Len() int { return t.count - t.dropped }

// Nodes returns all nodes in the order of their numbers.
func (t *MDTable) Nodes() []*MDNode {
	nodes := make([]*MDNode, 0, t.count)
	for _, n := range t.dense {
		if n != nil {
			nodes = append(nodes, n)
		}
	}
	if len(t.sparse) > 0 {
		nodes = slices.AppendSeq(nodes, maps.Values(t.sparse))
		slices.SortFunc(nodes, func(a, b *MDNode) int { return int(int64(a.number) - int64(b.number)) })
	}
	if t.dropped > 0 {
		nodes = slices.DeleteFunc(nodes, func(n *MDNode) bool { return n.dropped })
	}
	return nodes
}

// decode turns the text of one field into its value.
func (t *MDTable) decode(text string) Metadata {
	body, isMetadata := strings.CutPrefix(text, "!")
	switch {
	case text == "" || text == "null":
		return nil
	case !isMetadata || body == "":
		return MDLiteral(text)
	case body[0] == '"':
		return MDString(Unescape(strings.TrimSuffix(body[1:], `"`)))
	case body[0]-'0' >= 10:
		return &MDNode{text: body, table: t}
	}
	if number, err := strconv.ParseUint(body, 10, 32); err == nil && t.Node(uint32(number)) != nil {
		return t.Node(uint32(number))
	}
	return MDLiteral(text)
}

// fieldList returns what is between the parentheses of a specialised node's text.
func fieldList(text string) string {
	_, list, _ := strings.Cut(text, "(")
	return strings.TrimSpace(strings.TrimSuffix(list, ")"))
}

func fieldText(text, wanted string) string {
	list := fieldList(text)
	at := strings.Index(list, wanted)
	if at < 0 {
		return ""
	}
	// Most fields before it can go unread, if its name is in no string and no nested node.
	if before := list[:at]; strings.HasSuffix(before, ", ") && strings.Count(before, `"`)%2 == 0 &&
		strings.IndexByte(before, '(') < 0 {
		list = list[at:]
	}
	for rest := list; rest != ""; {
		var name, value string
		if name, value, rest = cutField(rest); name == wanted {
			return value
		}
	}
	return ""
}

// cutField splits the first "name: value" or bare value off a list of fields.
func cutField(list string) (name, value, rest string) {
	start, depth := 0, 0
	for i := 0; i < len(list); i++ {
		switch c := list[i]; {
		case c == '"':
			i += strings.IndexByte(list[i+1:], '"') + 1
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ':' && depth == 0 && start == 0:
			name, start = strings.TrimSpace(list[:i]), i+1
		case c == ',' && depth == 0:
			return name, strings.TrimSpace(list[start:i]), list[i+1:]
		}
	}
	return name, strings.TrimSpace(list[start:]), ""
}
