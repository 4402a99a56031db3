package mem2reg_test

import (
	"fmt"
	"strings"
	"testing"
)

// repeat writes pattern n times, with # for the count, + for the next one and - for the count from the end.
func repeat(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		counts := strings.NewReplacer("#", fmt.Sprint(i), "+", fmt.Sprint(i+1), "-", fmt.Sprint(n-1-i))
		text.WriteString(counts.Replace(pattern))
	}
	return text.String()
}

// shapes are the bodies on which a simpler algorithm takes quadratic time.
var shapes = []struct {
	name string
	body func(n int) string
}{
	{"diamonds", func(n int) string {
		return repeat(n, "%s# = alloca i32\n") + repeat(n, "br i1 %c, label %t#, label %j#\n"+
			"t#:\nstore i32 #, ptr %s#\nbr label %j#\nj#:\n") + repeat(n, "%v# = load i32, ptr %s#\n")
	}},
	{"nested loops", func(n int) string {
		return "%s = alloca i32\n" + repeat(n, "br label %h#\nh#:\n") +
			"%v = load i32, ptr %s\nstore i32 %x, ptr %s\n" +
			repeat(n, "br i1 %c, label %h-, label %e#\ne#:\n")
	}},
	{"shared exit", func(n int) string {
		return repeat(n, "%s# = alloca i32\nstore i32 0, ptr %s#\n") + "br i1 %c, label %exit, label %body\n" +
			"exit:\nret void\nbody:\n" + repeat(n, "store i32 %x, ptr %s#\n") +
			repeat(n, "br i1 %c, label %exit, label %b#\nb#:\n%v# = load i32, ptr %s#\n")
	}},
	{"pointer chain", func(n int) string {
		return repeat(n+1, "%s# = alloca ptr\n") + repeat(n, "store ptr %s+, ptr %s#\n") + "%v0 = load ptr, ptr %s0\n" +
			repeat(n, "%v+ = load ptr, ptr %v#\n")
	}},
	{"switch", func(n int) string {
		return "%s = alloca i32\nswitch i32 %x, label %j [\n" + repeat(n, "i32 #, label %b#\n") + "]\n" +
			repeat(n, "b#:\nstore i32 #, ptr %s\nbr label %j\n") + "j:\n%v = load i32, ptr %s\n"
	}},
}

func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				text := "define void @f(i1 %c, i32 %x) {\n" + shape.body(n) + "ret void\n}"
				for b.Loop() {
					b.StopTimer()
					m := parse(b, text)
					b.StartTimer()
					promote(b, m)
				}
			})
		}
	}
}
