package loopgen

import (
	"fmt"
	"math/rand/v2"
)

// Arrays returns a module whose @f fills or copies parts of two global arrays, which may overlap, in one loop.
func Arrays(seed uint64) string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 1))}
	element, step := w.pick("i8", "i16", "i32"), w.pick("1", "1", "1", "-1", "-1", "2")
	w.line(`target datalayout = "%s-n8:16:32:64"`, w.pick("e", "E"))
	for _, name := range []string{"x", "y"} {
		w.line(`@%s = global [256 x i8] c"%s", align 4`, name, w.letters(256))
	}
	w.line("define i64 @f(i8 noundef %%a, i8 noundef %%byte) {\nentry:")
	w.line("  %%few = and i8 %%a, 7\n  %%n = zext i8 %%few to i32\n  %%steps = mul nsw i32 %%n, %s", step)
	for _, name := range []string{"to", "from"} {
		w.line("  %%%s = getelementptr inbounds %s, ptr %s, i64 %d", name, element, w.pick("@x", "@y"), 24+w.IntN(3))
	}
	w.line("  %%end = getelementptr inbounds %s, ptr %%to, i32 %%steps", element)
	isRotated, byPointer := w.IntN(2) == 0, w.IntN(2) == 0
	test := func(name, suffix string) {
		ahead := map[bool]string{true: "gt", false: "lt"}[step == "-1"]
		if byPointer {
			w.line("  %%%s = icmp %s ptr %%p%s, %%end", name, w.pick("ne", "u"+ahead), suffix)
		} else {
			w.line("  %%%s = icmp %s i32 %%i%s, %%steps", name, w.pick("ne", "s"+ahead, "s"+ahead[:1]+"e"), suffix)
		}
	}
	w.line("  %%any = icmp ne i32 %%steps, 0\n  br i1 %%any, label %%head, label %%skip\nskip:\n  ret i64 0")
	w.line("head:\n  %%i = phi i32 [ 0, %%entry ], [ %%i.next, %%body ]\n  %%p = phi ptr [ %%to, %%entry ], [ %%p.next, %%body ]")
	if isRotated {
		w.line("  br label %%body")
	} else {
		test("more", "")
		w.line("  br i1 %%more, label %%body, label %%done")
	}
	w.line("body:\n  %%wide = sext i32 %%i to i64")
	for n := range w.IntN(3) + w.IntN(2) {
		w.access(n, element)
	}
	w.line("  %%i.next = add nsw i32 %%i, %s\n  %%p.next = getelementptr inbounds %s, ptr %%p, i64 %[1]s", step, element)
	if isRotated {
		test("more", ".next")
		w.line("  br i1 %%more, label %%head, label %%done")
	} else {
		w.line("  br label %%head")
	}
	w.line("done:\n  %%last = ptrtoint ptr %%p to i64\n  %%first = ptrtoint ptr %%to to i64")
	w.line("  %%length = sub i64 %%last, %%first\n  ret i64 %%length\n}")
	return w.String()
}

func (w *writer) letters(n int) []byte {
	text := make([]byte, n)
	for i := range text {
		text[i] = byte('a' + w.IntN(26))
	}
	return text
}

func (w *writer) access(n int, element string) {
	w.line("  %%at%d = getelementptr %s, ptr %s, i64 %%wide", n, element, w.pick("%to", "%to", "%from"))
	w.line("  %%near%d = getelementptr %s, ptr %s, i64 %s", n, element, w.pick("%p", fmt.Sprint("%at", n)), w.pick("0", "0", "1"))
	value := w.pick("0", "0", "-1", "1")
	switch choice := w.IntN(4); {
	case choice < 2:
		value = fmt.Sprintf("%%v%d", n)
		w.line("  %%source%d = getelementptr %s, ptr %%from, i64 %s", n, element, w.pick("%wide", "%wide", "%wide", "1"))
		w.line("  %s = load %s, ptr %%source%d", value, element, n)
	case choice == 2 && element == "i8":
		value = "%byte"
	}
	w.line("  store %s %s, ptr %%near%d", element, value, n)
}
