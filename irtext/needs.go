package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// needs is the oldest release that has all that was met.
type needs int

func (n *needs) add(row feature.Row) { *n = max(*n, needs(row.Came)) }

func (n *needs) addNamed(kind *feature.Kind, name string) {
	row, _ := kind.Find(name)
	n.add(row)
}

// releaseNeeded dates the parts of a module that the reader takes by shape. Only old modules pay for it.
func releaseNeeded(m *ir.Module) int {
	var n needs
	n.add(feature.OfTarget(m.Triple))
	for g := range m.Globals() {
		if g.Sym().Partition != "" {
			n.add(feature.Partitions)
		}
	}
	for _, c := range m.Comdats {
		if c.Selection == "nodeduplicate" {
			n.add(feature.NoDeduplicate)
		}
	}
	for _, flag := range m.Named("llvm.module.flags") {
		key, _ := flag.Operand(1).(ir.MDString)
		n.addNamed(&feature.ModuleFlags, string(key))
	}
	for _, f := range m.Funcs {
		n.addFunction(f)
	}
	for _, node := range m.Metadata.Nodes() {
		if kind := node.Kind(); kind != "" && kind != "DILocation" {
			n.addDebugNode(node)
		}
	}
	return int(n)
}

func (n *needs) addDebugNode(node *ir.MDNode) {
	kind := node.Kind()
	n.addNamed(&feature.DebugNodes, kind)
	for field := range node.Fields() {
		n.addNamed(&feature.DebugFields, kind+" "+field.Name)
		if words, _ := field.Value.(ir.MDLiteral); strings.HasPrefix(string(words), "D") {
			for word := range strings.SplitSeq(string(words), " | ") {
				n.addNamed(&feature.DebugOperators, word)
				if field.Name != "tag" { // whose row is about types alone
					n.addNamed(&feature.DebugEnumerators, word)
				}
			}
		}
	}
}

func (n *needs) addFunction(f *ir.Function) {
	n.addNamed(&feature.CallingConventions, f.CallingConv)
	if ir.IsIntrinsicName(f.Name) {
		n.add(feature.Row{Came: intrinsicRelease(f.Name)})
	}
	for inst := range f.Insts() {
		if inst.Call != nil && inst.Call.CallingConv != "" {
			n.addNamed(&feature.CallingConventions, inst.Call.CallingConv)
		}
	}
}

// intrinsicRelease tries ever shorter names, since type suffixes may have dots of their own.
func intrinsicRelease(name string) int {
	for _, find := range []func(string) (feature.Intrinsic, bool){feature.GeneralIntrinsic, feature.TargetIntrinsic} {
		for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '.') {
			if in, ok := find(name[:end]); ok {
				return in.Forms[0].Came
			}
		}
	}
	return 0
}
