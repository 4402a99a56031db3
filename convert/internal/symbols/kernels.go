package symbols

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

const (
	annotations      = "nvvm.annotations"
	kernelConvention = "ptx_kernel"
)

// launchBounds pairs each attribute of a kernel with the annotations for its values:
// "nvvm.maxntid"="8,4" is !{ptr @f, !"maxntidx", i32 8} and !{ptr @f, !"maxntidy", i32 4}.
var launchBounds = [...]struct {
	attr string
	keys []string
}{
	{"nvvm.maxntid", []string{"maxntidx", "maxntidy", "maxntidz"}},
	{"nvvm.reqntid", []string{"reqntidx", "reqntidy", "reqntidz"}},
	{"nvvm.cluster_dim", []string{"cluster_dim_x", "cluster_dim_y", "cluster_dim_z"}},
	{"nvvm.minctasm", []string{"minctasm"}},
	{"nvvm.maxnreg", []string{"maxnreg"}},
	{"nvvm.maxclusterrank", []string{"maxclusterrank"}},
}

// convertKernels marks NVPTX's kernels, and gives their launch bounds, in the release's own way.
func convertKernels(j *job.Job) {
	m := j.Module
	nodes := slices.Clone(m.Named(annotations))
	if feature.KernelConvention.In(j.Release) {
		nodes = slices.DeleteFunc(nodes, func(node *ir.MDNode) bool { return absorb(j, node) })
	}
	if strings.HasPrefix(m.Triple, "nvptx") && !feature.KernelAttributes.In(j.Release) {
		for _, f := range m.Funcs {
			nodes = append(nodes, annotate(j, f)...)
		}
	}
	switch i := slices.IndexFunc(m.NamedMetadata, func(n *ir.NamedMetadata) bool { return n.Name == annotations }); {
	case slices.Equal(nodes, m.Named(annotations)):
		return
	case i < 0:
		m.NamedMetadata = append(m.NamedMetadata, &ir.NamedMetadata{Name: annotations, Nodes: nodes})
	case len(nodes) == 0:
		m.NamedMetadata = slices.Delete(m.NamedMetadata, i, i+1)
	default:
		m.NamedMetadata[i].Nodes = nodes
	}
	matchCalls(m)
}

// matchCalls gives direct calls the convention that their callee has gained or lost.
func matchCalls(m *ir.Module) {
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			callee := inst.CalledFunc()
			if callee != nil && (callee.CallingConv == kernelConvention || inst.Call.CallingConv == kernelConvention) {
				inst.Call.CallingConv = callee.CallingConv
			}
		}
	}
}

// annotate takes from f what the release wants as annotations, and returns those.
func annotate(j *job.Job, f *ir.Function) (nodes []*ir.MDNode) {
	add := func(key string, value int64) {
		node := ir.NewTuple(&ir.MDValue{Value: f}, ir.MDString(key), &ir.MDValue{Value: ir.NewInt(ir.I32, value)})
		nodes = append(nodes, j.Module.Metadata.Add(node))
	}
	if f.CallingConv == kernelConvention && !feature.KernelConvention.In(j.Release) {
		f.CallingConv = ""
		add("kernel", 1)
	}
	attrs := f.FuncAttrs
	for _, bound := range launchBounds {
		name := `"` + bound.attr + `"`
		a, ok := attrs.Get(name)
		if !ok {
			continue
		}
		require(j, bound.attr == "nvvm.cluster_dim", f.Pos, feature.KernelClusters)
		attrs = attrs.Without(name)
		for i, text := range strings.SplitN(a.Value, ",", len(bound.keys)) {
			value, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
			if err != nil {
				j.Refusef(f.Pos, "%s needs up to %d numbers, not %q", name, len(bound.keys), a.Value)
			}
			add(bound.keys[i], value)
		}
	}
	if attrs != f.FuncAttrs {
		f.FuncAttrs = attrs.Grouped()
	}
	return nodes
}

// absorb moves the keys and values of a node such as !{ptr @f, !"kernel", i32 1} to its function, as far as the release
// has them there. It reports whether nothing is left.
func absorb(j *job.Job, node *ir.MDNode) bool {
	f, ok := node.ConstOperand(0).(*ir.Function)
	if !ok || node.NumOperands()%2 == 0 {
		return false
	}
	fields := slices.Collect(node.Fields())
	rest := slices.Clone(fields[:1])
	for i := 1; i < len(fields); i += 2 {
		key, _ := node.Operand(i).(ir.MDString)
		switch value, isInt := node.IntOperand(i + 1); {
		case key == "kernel" && value == 1:
			f.CallingConv = kernelConvention
		case !isInt || !feature.KernelAttributes.In(j.Release) || !setBound(f, string(key), value):
			rest = append(rest, fields[i:i+2]...)
		}
	}
	if len(rest) > 1 {
		node.SetFields("", rest)
	}
	return len(rest) == 1
}

// setBound reports whether key is that of a launch bound. A dimension that is left out is 1.
func setBound(f *ir.Function, key string, value int64) bool {
	for _, bound := range launchBounds {
		if i := slices.Index(bound.keys, key); i >= 0 {
			old, _ := f.FuncAttrs.Get(`"` + bound.attr + `"`)
			values := strings.FieldsFunc(old.Value, func(c rune) bool { return c == ',' })
			for len(values) <= i {
				values = append(values, "1")
			}
			values[i] = strconv.FormatInt(value, 10)
			f.FuncAttrs = f.FuncAttrs.With(ir.Attr{Name: bound.attr, Value: strings.Join(values, ","), Quoted: true}).Grouped()
			return true
		}
	}
	return false
}
