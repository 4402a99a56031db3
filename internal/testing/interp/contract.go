package interp

import (
	"math/big"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// location is a kind of memory that memory(...) tells apart.
type location int

const (
	argumentMemory location = iota
	inaccessibleMemory
	otherMemory
)

// effects holds the accesses that are forbidden in each location.
type effects [3]mode

// contract is what attributes or metadata promise of a value or a function. The zero contract promises nothing.
type contract struct {
	noundef, nonnull, noalias, returned    bool
	align, dereferenceable, unlessNullSize uint64
	ranges                                 [][2]*big.Int
	byval                                  *ir.Type
	// Accesses that are forbidden through a pointer: during the call, through a copy that outlives the call, and
	// through the result.
	forbidden, forbiddenLater, forbiddenInResult mode

	effects                                                 effects
	nounwind, noreturn, willreturn, mustprogress, norecurse bool
}

var (
	noContract = &contract{}
	// forbiddenBy gives what each keyword rules out, as an attribute or within memory(...).
	forbiddenBy = map[string]mode{
		"readnone": read | write, "readonly": write, "writeonly": read,
		"none": read | write, "read": write, "write": read,
	}
	// locationsOf gives all that each of the attributes before memory(...) allows.
	locationsOf = map[string][]location{
		"argmemonly": {argumentMemory}, "inaccessiblememonly": {inaccessibleMemory},
		"inaccessiblemem_or_argmemonly": {argumentMemory, inaccessibleMemory},
	}
)

func (p *program) contractOf(attrs *ir.AttrSet) *contract {
	if attrs == nil {
		return noContract
	}
	if c := p.contracts[attrs]; c != nil {
		return c
	}
	c := &contract{}
	switches := map[string]*bool{
		"noundef": &c.noundef, "nonnull": &c.nonnull, "noalias": &c.noalias, "returned": &c.returned,
		"nounwind": &c.nounwind, "noreturn": &c.noreturn, "willreturn": &c.willreturn,
		"mustprogress": &c.mustprogress, "norecurse": &c.norecurse,
	}
	for a := range attrs.All() {
		if on := switches[a.Name]; on != nil && !a.Quoted {
			*on = true
		} else if !a.Quoted {
			c.add(a)
		}
	}
	p.contracts[attrs] = c
	return c
}

func (c *contract) add(a ir.Attr) {
	switch a.Name {
	case "align":
		c.align = a.Uint()
	case "dereferenceable":
		c.dereferenceable = a.Uint()
	case "dereferenceable_or_null":
		c.unlessNullSize = a.Uint()
	case "byval":
		c.byval = a.Type
	case "range":
		parts := strings.Fields(strings.NewReplacer(",", " ", "true", "1", "false", "0").Replace(a.Value))
		lo, _ := new(big.Int).SetString(parts[1], 10)
		hi, _ := new(big.Int).SetString(parts[2], 10)
		c.ranges = [][2]*big.Int{{lo, hi}}
	case "nocapture":
		c.addCaptures("none")
	case "captures":
		c.addCaptures(a.Value)
	case "memory":
		c.addMemory(a.Value)
	case "readnone", "readonly", "writeonly":
		c.forbidden |= forbiddenBy[a.Name]
		for l := range c.effects {
			c.effects[l] |= c.forbidden
		}
	case "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly":
		for l := range c.effects {
			if !slices.Contains(locationsOf[a.Name], location(l)) {
				c.effects[l] = read | write
			}
		}
	}
}

func (c *contract) addCaptures(text string) {
	forbidden := func(components string) mode {
		switch {
		case strings.Contains(components, "read_provenance"):
			return write
		case strings.Contains(components, "provenance"):
			return 0
		}
		return read | write
	}
	elsewhere, inResult, _ := strings.Cut(text, "ret:")
	c.forbiddenLater = forbidden(elsewhere)
	c.forbiddenInResult = c.forbiddenLater & forbidden(inResult)
}

func (c *contract) addMemory(text string) {
	c.effects = effects{read | write, read | write, read | write}
	for item := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ",") {
		switch where, how, named := strings.Cut(item, ":"); {
		case !named:
			c.effects = effects{forbiddenBy[item], forbiddenBy[item], forbiddenBy[item]}
		case where == "argmem":
			c.effects[argumentMemory] = forbiddenBy[how]
		case where == "inaccessiblemem":
			c.effects[inaccessibleMemory] = forbiddenBy[how]
		}
	}
}

// metadataContract returns what the attachments of a load or a call promise of its result.
func metadataContract(list ir.Attachments) *contract {
	if len(list) == 0 {
		return noContract
	}
	number := func(kind string) uint64 {
		n, _ := list.Get(kind).IntOperand(0)
		return uint64(n)
	}
	c := &contract{
		noundef: list.Get("noundef") != nil, nonnull: list.Get("nonnull") != nil, align: number("align"),
		dereferenceable: number("dereferenceable"), unlessNullSize: number("dereferenceable_or_null"),
	}
	bounds := list.Get("range")
	bound := func(i int) *big.Int { return bounds.ConstOperand(i).(*ir.ConstInt).Big() }
	for i := 0; i < bounds.NumOperands(); i += 2 {
		c.ranges = append(c.ranges, [2]*big.Int{bound(i), bound(i + 1)})
	}
	return c
}

// enforce returns v as it is after passing a place that has these contracts.
func (m *machine) enforce(t *ir.Type, v value, contracts ...*contract) value {
	for _, c := range contracts {
		for i, s := range v {
			if m.violates(c, widthOf(t), s) {
				v = slices.Clone(v)
				v[i] = poison
			}
		}
	}
	for _, c := range contracts {
		for _, s := range v {
			size := c.dereferenceable
			if !s.bits.isZero() {
				size = max(size, c.unlessNullSize)
			}
			if size > 0 && (!s.isInBounds(size) || s.from.object.stage == freed) {
				undefined("%v is not dereferenceable(%d)", s, size)
			}
			if c.noundef && !s.isDefined() {
				undefined("a noundef value is %v, perhaps by a broken range, nonnull or align", s)
			}
		}
	}
	return v
}

// violates reports whether a contract makes poison of s.
func (m *machine) violates(c *contract, w int, s scalar) bool {
	if !c.nonnull && (c.align <= 1 || c.byval != nil) && c.ranges == nil {
		return false
	}
	if m.isOriginal && !s.isDefined() {
		return true
	}
	x := m.choose(s)
	return c.nonnull && x.isZero() || c.align > 1 && c.byval == nil && x.lo%c.align != 0 ||
		c.ranges != nil && !slices.ContainsFunc(c.ranges, func(r [2]*big.Int) bool {
			lo, hi := wrapped(r[0], w), wrapped(r[1], w)
			return x.sub(lo).trunc(w).compare(hi.sub(lo).trunc(w)) < 0
		})
}
