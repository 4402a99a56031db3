package passes_test

import (
	"cmp"
	"io"
	"os"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// benchmarkInput returns the file that GOPT_INPUT names, such as one that `go run ./bench -keep DIR` left.
func benchmarkInput(b *testing.B) []byte {
	data, err := os.ReadFile(cmp.Or(os.Getenv("GOPT_INPUT"), "../testdata/clang/Inputs/objects-22-g.ll"))
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	return data
}

func prepared(b *testing.B, data []byte, pipeline string) *ir.Module {
	m, err := irtext.Parse("in.ll", data)
	if err == nil {
		err = passes.Run(m, pipeline)
	}
	if err != nil {
		b.Fatal(err)
	}
	return m
}

func BenchmarkRead(b *testing.B) {
	data := benchmarkInput(b)
	for b.Loop() {
		prepared(b, data, "")
	}
}

func BenchmarkVerify(b *testing.B) {
	m := prepared(b, benchmarkInput(b), "")
	for b.Loop() {
		if err := irutil.Verify(m); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPrint(b *testing.B) {
	m := prepared(b, benchmarkInput(b), "")
	for b.Loop() {
		if err := irtext.Print(io.Discard, m); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkPass(b *testing.B) {
	for _, c := range []struct{ before, pass string }{
		{"", "mem2reg"},
		{"mem2reg", "constfold"},
		{"mem2reg,constfold", "flags"},
		{"mem2reg,tbaa<strip>", "tbaa"},
		{"tbaa<strip>", "tbaa<strict>"},
		{"tbaa<strip>", "tbaa<typed>"},
		{"", "abi"},
		{"", "default<O1>"},
		{"", "default<O2>"},
	} {
		b.Run(c.pass, func(b *testing.B) {
			data := benchmarkInput(b)
			for b.Loop() {
				b.StopTimer()
				m := prepared(b, data, c.before)
				b.StartTimer()
				if err := passes.Run(m, c.pass); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
