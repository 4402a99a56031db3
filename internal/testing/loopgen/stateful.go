package loopgen

import "math/rand/v2"

// Stateful returns a module whose @f has one loop that no formula counts. Its state starts from constants, and takes
// one of two ways through the body.
func Stateful(seed uint64) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 0))}
	operand := func() string { return w.pick("%j", "%a", "1", "1", "2", w.number(), w.number()) }
	w.line("declare void @see(i3)\ndefine i3 @f(i3 noundef %%a, i3 noundef %%b) {\nentry:")
	w.line("  %%near = add i3 %%a, 1\n  br label %%head")
	w.line("head:\n  %%i = phi i3 [ %s, %%entry ], [ %s, %%latch ]", w.number(), w.pick("%next", "%next", "%next", "%j"))
	w.line("  %%j = phi i3 [ %s, %%entry ], [ %s, %%latch ]", w.pick(w.number(), w.number(), "%a"), w.pick("%i", "%j", "%next"))
	w.line("  call void @see(i3 %%i)\n  %%turn = icmp %s i3 %%i, %s", w.predicate(), operand())
	w.line("  br i1 %%turn, label %%left, label %%right")
	w.line("left:\n  %%l = %s i3 %%i, %s", w.pick("add", "add nsw", "sub nuw", "mul", "xor", "lshr", "shl nuw"), operand())
	w.line("  %%frozen = freeze i3 %%l\n  br label %%latch")
	w.line("right:\n  %%step = add %s i3 %%i, %s", w.flags(), operand())
	w.line("  %%stops = icmp %s i3 %%step, %s", w.predicate(), operand())
	w.line("  %%r = select i1 %%stops, i3 %s, i3 %%step", w.pick("%i", "%j", w.number()))
	w.line("  br i1 %s, label %%done, label %%latch", w.pick("%stops", "false"))
	w.line("latch:\n  %%next = phi i3 [ %s, %%left ], [ %%r, %%right ]", w.pick("%l", "%l", "%frozen", w.number()))
	w.test("more", w.predicate(), w.pick("%next", "%i"), w.pick("%j", w.number(), w.number()), "head", "done")
	w.line("done:\n  ret i3 %s\n}", w.pick("%i", "%j"))
	return w.String()
}
