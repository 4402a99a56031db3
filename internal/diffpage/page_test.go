package diffpage_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gopt/gopt/internal/diffpage"
	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/irtext"
)

func compare(t testing.TB, before, after string, remarks ...diffpage.Remark) diffpage.Page {
	t.Helper()
	a, err := irtext.ParseString("a.ll", before)
	if err != nil {
		t.Fatal(err)
	}
	b, err := irtext.ParseString("b.ll", after)
	if err != nil {
		t.Fatal(err)
	}
	return diffpage.Page{Before: "a.ll", After: "b.ll", Result: irdiff.Compare(a, b, irdiff.Options{}), Remarks: remarks}
}

const sample = `
define i32 @_ZN5shape4areaEi(i32 %x) !dbg !3 {
entry:
  %big = icmp sgt i32 %x, 9
  br i1 %big, label %scale, label %done
scale:
  %y = mul i32 %x, 8, !dbg !4
  br label %done
done:
  ret i32 %x
}
define i32 @_RNvCs1234_7mycrate3foo(i32 %x) {
  %y = add i32 %x, 8
  ret i32 %y
}
define void @untouched() {
  ret void
}
!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "area", file: !2, unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, column: 3, scope: !3)
`

func samplePage(t *testing.T, remarks ...diffpage.Remark) diffpage.Page {
	return compare(t, sample, strings.NewReplacer("%x, 8", "%arg, 16", "%x", "%arg").Replace(sample), remarks...)
}

func TestReadingByMouseAndKeys(t *testing.T) {
	b := open(t, samplePage(t))
	b.wantText(".item .name", "shape::area|mycrate::foo")
	b.wantText("#title, #symbol", "shape::area(int)|@_ZN5shape4areaEi")
	b.wantText("mark", "8|16") // and not %x, which is only renamed
	b.wantText(".block.changed text", "scale|scale")
	b.wantText(".block.same text", "entry|done|entry|done")

	b.do(chromedp.Click(chromedp.ID("block1-2")))
	b.wantText(".current .text", "done:|done:")
	b.press(kb.ArrowUp)
	b.wantText(".current .text", "scale:|scale:")
	b.press("n")
	b.wantText(".current mark", "8|16")
	b.press("g")
	b.wantText(".block", "")

	b.search("crate")
	b.wantText("#count, .item .name", "1 of 2 changes|mycrate::foo")
	b.press(kb.Enter)
	b.wantText("#title", "mycrate::foo")
	b.do(chromedp.Reload())
	b.wantText("#title", "mycrate::foo")
	b.press("k")
	b.wantText("#title", "shape::area(int)")
}

func TestRemarksStandBesideTheirLines(t *testing.T) {
	remark := func(kind, message string, line, column uint32) diffpage.Remark {
		at := diffpage.Location{File: "a.c", Line: line, Column: column}
		return diffpage.Remark{Kind: kind, Pass: "p", Function: "_ZN5shape4areaEi", Message: message, Location: at}
	}
	b := open(t, samplePage(t,
		remark("Passed", "done", 7, 3), remark("Passed", "done", 7, 3), remark("Missed", "kept _Z1fv", 7, 99),
		remark("Passed", "saw %big", 0, 0), remark("Analysis", "elsewhere", 50, 1),
		diffpage.Remark{Kind: "Missed", Pass: "p", Function: "untouched"}))
	b.wantText(".cell.removed .remark", "Passed · pdonea.c:7:3")
	b.wantText(".cell.added .remark[data-kind]", "Missed · pkept fa.c:7:99")
	b.wantText(".cell.same:has(.remark) .text", "%big = icmp sgt i32 %x, 9")
	b.wantText("#code > details .remark", "Analysis · pelsewherea.c:50:1")
	b.wantText("footer p:first-child", "Remarks on unchanged code are left out: 1.")
}

func TestInputStaysText(t *testing.T) {
	const odd = `</script><!--<script><img src=x onerror=document.body.remove()>'"&amp;`
	quoted := `"` + strings.ReplaceAll(odd, `"`, `\22`) + `"`
	text := strings.ReplaceAll("define i8 @NAME() {\nNAME:\n  ret i8 1\n}\n", "NAME", quoted)
	page := compare(t, text, strings.Replace(text, "i8 1", "i8 2", 1),
		diffpage.Remark{Kind: odd, Pass: odd, Function: odd, Message: odd, Location: diffpage.Location{File: odd, Line: 1}})
	page.Before, page.Notes = odd, []string{odd}
	b := open(t, page)
	b.wantText("#title, .item .name, footer p:first-child", odd+"|"+odd+"|"+odd)
	b.wantText(".files > :first-child", "Before "+odd)
	b.wantText(".remark b", odd+" · "+odd)
	b.wantText("#block0-0 title", quoted+" (changed)")
	b.wantText(".cell:first-child .label", quoted+":")
	b.want("[document.images.length, document.scripts.length]", "0,3")
}

func TestWordsAreMarkedAgainstTheLikestLine(t *testing.T) {
	table := "@t = global [2001 x i8] [" + strings.Repeat("i8 0, ", 1000) + "i8 N" + strings.Repeat(", i8 0", 1000) + "]\n"
	b := open(t, compare(t,
		strings.Replace(table, "N", "1", 1)+"define void @f(ptr %p) {\n  store i32 7, ptr %p, align 4\n  ret void\n}",
		strings.Replace(table, "N", "2", 1)+"define void @f(ptr %p) {\n  store i8 0, ptr %p, align 1\n"+
			"  store i32 8, ptr %p, align 4\n  store i16 0, ptr %p, align 2\n  ret void\n}"))
	b.wantText("mark", "7|8")
	b.press("j")
	b.wantText("mark", "1|2")
}

func TestSameModules(t *testing.T) {
	open(t, compare(t, sample, sample)).wantText("h1", "No differences")
}

// largePage has n changed functions, after one of n blocks with early exits and nested loops.
func largePage(t testing.TB, n int) diffpage.Page {
	var text strings.Builder
	text.WriteString("define i32 @long(i32 %x) {\n  br label %b0\n")
	for i := range n {
		far := []int{n, i / 2, min(n, 2*i+2)}[i%3]
		fmt.Fprintf(&text, "b%d:\n  %%c%[1]d = icmp eq i32 %%x, %[1]d\n  br i1 %%c%[1]d, label %%b%d, label %%b%d\n", i, far, i+1)
	}
	fmt.Fprintf(&text, "b%d:\n  ret i32 -1\n}\n", n)
	for i := range n {
		fmt.Fprintf(&text, "define i32 @short%d() {\n  ret i32 -1\n}\n", i)
	}
	return compare(t, text.String(), strings.ReplaceAll(text.String(), "-1", "-2"))
}

func TestOnlyWhatIsInSightIsDrawn(t *testing.T) {
	b := open(t, largePage(t, 5000))
	b.wantText(".current mark", "-1|-2")
	b.wantText(".block[aria-selected] text", "b5000|b5000")
	b.want("document.querySelectorAll('body :not(script)').length < 6000", "true")
	b.eval("byID('code').scrollTop = byID('code').scrollHeight / 2")
	b.do(chromedp.WaitReady(chromedp.CSS(".row[data-index='7500']")))
	b.search("short4999" + kb.Enter)
	b.wantText("#title", "short4999")
}

// The layout is checked on random graphs, with loops, self-edges and unreachable blocks.
func TestLayoutKeepsBlocksApartAndEdgesInOrder(t *testing.T) {
	open(t, samplePage(t)).want(`(() => {
		let seed = 1;
		const below = n => (seed = seed * 48271 % 2147483647) % n;
		for (let n = 1; n < 120; n++) {
			const blocks = Array.from({length: n}, () => ({width: 36 + below(99), succs: Array.from({length: below(4)}, () => below(n))}));
			const {nodes, edges, width} = layOut(blocks);
			if (edges.length !== blocks.reduce((sum, b) => sum + new Set(b.succs).size, 0)) return "lost an edge of " + n;
			if (edges.some(e => e.isBack !== e.to.y <= e.from.y)) return "an edge goes the wrong way in " + n;
			const next = new Map(edges.flatMap(e => {
				const route = e.isBack ? [...e.route ?? []].reverse() : e.route;
				return route.slice(1, -1).map((bend, i) => [bend, route[i + 2]]);
			}));
			for (const e of edges.filter(e => e.from !== e.to)) {
				let end = e.route.at(e.isBack ? 0 : -1);
				while (next.has(end)) end = next.get(end);
				if (end !== e.to || e.route.some((node, i) => node.layer !== e.route[0].layer + i)) return "an edge goes astray in " + n;
			}
			if (!nodes.every(a => a.x > a.width / 2 && a.x + a.width / 2 < width)) return "a block is outside in " + n;
			const overlap = (a, b) => a !== b && a.y === b.y && Math.abs(a.x - b.x) < (a.width + b.width) / 2;
			if (nodes.some(a => nodes.some(b => overlap(a, b)))) return "blocks overlap in " + n;
		}
		return "ok";
	})()`, "ok")
}

func BenchmarkWrite(b *testing.B) {
	page := largePage(b, 5000)
	for b.Loop() {
		if err := page.Write(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
