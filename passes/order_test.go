package passes

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// journal records the steps that run, other than those on @g.
type journal struct {
	mutex   sync.Mutex
	entries []string
}

func (j *journal) add(entry string) error {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if !strings.HasSuffix(entry, ":g") {
		j.entries = append(j.entries, entry)
	}
	return nil
}

// wantJournal runs a pipeline with and without a watcher.
func wantJournal(t *testing.T, module, text, want string, makePasses func(*journal) []pass.Pass) (report Report) {
	t.Helper()
	for _, watcher := range []*Watcher{nil, {}} {
		var j journal
		m, err := irtext.ParseString("in.ll", module)
		if err != nil {
			t.Fatal(err)
		}
		pipeline, err := Table{Passes: makePasses(&j)}.Parse(text)
		if err == nil {
			report, err = pipeline.Run(m, Options{Watcher: watcher, VerifyEach: true})
		}
		if got := strings.Join(j.entries, " "); err != nil || got != want {
			t.Errorf("%s, watched %t: got %s (%v), want %s", text, watcher != nil, got, err, want)
		}
	}
	return report
}

func TestWatchingKeepsTheOrderOfSteps(t *testing.T) {
	makePasses := func(j *journal) (list []pass.Pass) {
		for _, name := range []string{"a", "b"} {
			list = append(list, passOf(name, pass.Runner{
				Globals:  func(*pass.Context) error { return j.add(name + ".globals") },
				Function: func(_ *pass.Context, f *ir.Function) error { return j.add(name + ":" + f.Name) },
			}))
		}
		return list
	}
	wantJournal(t, sampleModule, "a,b", "a.globals a:f b.globals b:f", makePasses)
	wantJournal(t, sampleModule, "cgscc(a,b)", "a.globals b.globals a:f b:f", makePasses)
}

func TestCalleesAreFinishedFirst(t *testing.T) {
	const module = `define void @top() { call void @middle()  ret void }
		define void @middle() { call void @leaf()  call void @top()  call void @leaf()  ret void }
		define void @leaf() { ret void }
		define void @main() { call void @middle()  ret void }`
	wantJournal(t, module, "cgscc(up,next)", "leaf[] top[false] | middle[true true true] | main[true] |",
		func(j *journal) []pass.Pass {
			var mutex sync.Mutex
			var level []string
			up := passOf("up", pass.Runner{Edit: func(c *pass.Context, e *irutil.Editor) error {
				var finished []bool
				for inst := range e.Func().Insts() {
					if callee := inst.CalledFunc(); callee != nil {
						finished = append(finished, c.Finished[callee])
					}
				}
				mutex.Lock()
				defer mutex.Unlock()
				level = append(level, fmt.Sprint(e.Func().Name, finished))
				return nil
			}})
			next := passOf("next", pass.Runner{Finish: func(*pass.Context) error {
				slices.Sort(level)
				entry := strings.ReplaceAll(strings.Join(level, " "), " [", "[")
				level = nil
				return j.add(entry + " |")
			}})
			return []pass.Pass{up, next}
		})
}

func TestNewAttributesReachTheNextPass(t *testing.T) {
	wantJournal(t, "define void @f() { ret void }", "cgscc(set,get)", "false true end", func(j *journal) []pass.Pass {
		look := func(_ *pass.Context, e *irutil.Editor) error {
			return j.add(fmt.Sprint(e.Func().FuncAttrs.Is(ir.Cold)))
		}
		set := func(c *pass.Context, e *irutil.Editor) error {
			c.SetAttrs(e.Func(), ir.NewAttrSet(ir.Cold.Attrs()...))
			return look(c, e)
		}
		end := func(*pass.Context) error { return j.add("end") }
		return []pass.Pass{passOf("set", pass.Runner{Edit: set, End: end}), passOf("get", pass.Runner{Edit: look})}
	})
}

func TestSettledPassesAreNotRepeated(t *testing.T) {
	makePasses := func(j *journal) []pass.Pass {
		step := func(name string, changes bool) pass.Pass {
			return pass.Pass{Name: name, New: pass.Editing(func(_ *pass.Context, e *irutil.Editor) error {
				if changes {
					e.MarkChanged()
				}
				return j.add(name + ":" + e.Func().Name)
			})}
		}
		return []pass.Pass{step("idle", false), step("busy", true)}
	}
	if !wantJournal(t, sampleModule, "idle,idle,busy,idle,idle", "idle:f busy:f idle:f", makePasses).Changed {
		t.Error("the change is not reported")
	}
	if wantJournal(t, sampleModule, "idle", "idle:f", makePasses).Changed {
		t.Error("a change is reported")
	}
}

func TestParametersTakeValues(t *testing.T) {
	var threshold int
	table := Table{Passes: []pass.Pass{{
		Name: "p", BottomUp: true, Params: []pass.Param{{Name: "threshold", Takes: pass.Number}, {Name: "on"}},
		New: func(params []string) (pass.Runner, error) {
			threshold = pass.NumberOf(params, "threshold", 7)
			return pass.Runner{}, nil
		},
	}}}
	for text, want := range map[string]string{
		"p":                                 "cgscc(p) 7",
		"cgscc(p,p<on;threshold=-50>)":      "cgscc(p,p<on;threshold=-50>) -50",
		"p<threshold>":                      "p<threshold> needs a value: threshold=N",
		"p<threshold=x>":                    `p<threshold> takes a number, not "x"`,
		"p<on=1>":                           "p<on> takes no value",
		"p<threshold=99999999999999999999>": `p<threshold> takes a number, not "99999999999999999999"`,
	} {
		pipeline, err := table.Parse(text)
		got := fmt.Sprint(err)
		if err == nil {
			_, err = pipeline.Run(new(ir.Module), Options{})
			got = fmt.Sprint(pipeline, " ", threshold)
		}
		if got != want {
			t.Errorf("%s: got %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestOutsidePassesCanAsk(t *testing.T) {
	const module = `define i8 @f(i8 %x) { %k = mul i8 6, 7  %a = shl i8 %x, 4  %b = or i8 %a, 1  ret i8 %b }`
	wantJournal(t, module, "ask", "42 <nil> 14 1", func(j *journal) []pass.Pass {
		return []pass.Pass{passOf("ask", pass.Runner{Function: func(c *pass.Context, f *ir.Function) error {
			insts := f.Blocks[0].Insts
			zero, one, _ := c.KnownBits(insts[2])
			return j.add(fmt.Sprint(irtext.FormatValue(c.Fold(insts[0])), " ", c.Fold(insts[1]), " ", zero.Big(), " ", one.Big()))
		}})}
	})
}
