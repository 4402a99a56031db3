package debug

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

func (c *converter) compileUnit(d *draft) {
	if d.get("sourceLanguageName") != nil && c.lacksField(d.kind, "sourceLanguageName") {
		d.replace("sourceLanguageName", literalField("language", languageCode(d.node)))
		d.drop("sourceLanguageVersion")
	}
	switch {
	case !c.lacksField(d.kind, "nameTableKind"):
		if d.literal("gnuPubnames") == "true" {
			d.set("nameTableKind", ir.MDLiteral("GNU"))
		}
		d.drop("gnuPubnames")
	case d.literal("nameTableKind") == "GNU":
		d.replace("nameTableKind", literalField("gnuPubnames", "true"))
	default:
		d.drop("nameTableKind")
	}
	c.filterList(d, "globals", "unnamed globals such as string literals")
}

// A main program was first marked in flags, and then in spFlags.
const (
	oldMainFlag = "DIFlagMainSubprogram"
	newMainFlag = "DISPFlagMainSubprogram"
)

// spFlag is a bit of spFlags, and the field that said the same before.
type spFlag struct {
	name         string
	field, value string
}

// spFlags are in the order of their bits.
var spFlags = [...]spFlag{
	{"DISPFlagVirtual", "virtuality", "DW_VIRTUALITY_virtual"},
	{"DISPFlagPureVirtual", "virtuality", "DW_VIRTUALITY_pure_virtual"},
	{"DISPFlagLocalToUnit", "isLocal", "true"},
	{"DISPFlagDefinition", "isDefinition", "true"},
	{"DISPFlagOptimized", "isOptimized", "true"},
}

func (c *converter) subprogram(d *draft) {
	if d.get("type") == nil && !c.has(feature.UntypedSubprograms) {
		d.set("type", ir.NewNode("DISubroutineType", ir.MDField{Name: "types", Value: ir.NewTuple(nil)}))
	}
	if c.lacksEnumerator(newMainFlag) {
		moveFlag(d, "spFlags", newMainFlag, "flags", oldMainFlag)
	} else if slices.Contains(d.flags("flags"), oldMainFlag) {
		packFlags(d)
		moveFlag(d, "flags", oldMainFlag, "spFlags", newMainFlag)
	}
	if d.get("spFlags") != nil && c.lacksField(d.kind, "spFlags") {
		c.unpackFlags(d)
	}
}

func moveFlag(d *draft, from, flag, to, newName string) {
	words := d.flags(from)
	if i := slices.Index(words, flag); i >= 0 {
		d.setFlags(from, slices.Delete(words, i, i+1))
		d.setFlags(to, append(d.flags(to), newName))
	}
}

// packFlags gives a subprogram spFlags in place of the fields that came before it.
func packFlags(d *draft) {
	if d.get("spFlags") != nil {
		return
	}
	if d.get("isDefinition") == nil {
		d.set("isDefinition", ir.MDLiteral("true"))
	}
	var words []string
	for _, flag := range spFlags {
		if d.literal(flag.field) == flag.value {
			words = append(words, flag.name)
		}
	}
	d.drop("virtuality", "isLocal", "isDefinition", "isOptimized")
	d.setFlags("spFlags", words)
}

// unpackFlags is the reverse of packFlags.
func (c *converter) unpackFlags(d *draft) {
	words := d.flags("spFlags")
	d.drop("spFlags", "virtuality", "isLocal", "isOptimized")
	d.set("isDefinition", ir.MDLiteral("false"))
	for _, word := range words {
		if c.lacksEnumerator(word) {
			c.lose(word)
		}
		bits, _ := strconv.ParseUint(word, 10, 32)
		for bit, flag := range spFlags {
			if word == flag.name || bits>>bit&1 != 0 {
				d.set(flag.field, ir.MDLiteral(flag.value))
			}
		}
	}
}
