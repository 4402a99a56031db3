package passes

import (
	"fmt"
	"strings"
)

// Level is an optimisation level: the pipeline that default<Name> and -Name stand for.
type Level struct {
	Name, Summary, Pipeline string
}

func builtinLevels() []Level {
	return []Level{
		{"O0", "do only what a program needs in order to link", "always-inline"},
		{"O1", "optimise quickly, for edit-and-run builds", quickPipeline},
		{"O2", "optimise fully", fullPipeline(225, 200, "loop-unroll,")},
		{"O3", "like -O2, with more inlining and unrolling", fullPipeline(325, 400, "loop-unroll,")},
		{"Os", "like -O2, with less inlining and unrolling", fullPipeline(50, 20, "")},
		{"Oz", "like -Os, with the least of both", fullPipeline(5, 0, "")},
	}
}

const quickPipeline = "globaldce,always-inline," +
	"cgscc(inline<keep-unused>,lower-expect,sroa,early-cse,instcombine,simplifycfg)," +
	"elim-avail-extern,globaldce,lower-aggregates"

// fullPipeline cleans each function up after its callees, which is enough to price calls to it. The dearer passes wait
// until inlining is over: most functions are gone by then, and no thread has to wait for a callee.
func fullPipeline(inlineThreshold, unrollThreshold int, partialUnroll string) string {
	inline := fmt.Sprintf("inline<threshold=%d;keep-unused", inlineThreshold)
	return strings.Join([]string{
		// Spend nothing on dead functions, and give the passes that cross functions SSA values to look at.
		"globaldce,inferattrs,lower-expect,simplifycfg,sroa,always-inline,ipsccp<calls-only>,globalopt,deadargelim",
		"cgscc(" + inline + ">,sroa,early-cse,instcombine,simplifycfg",
		inline + ";address-taken>", // the calls that have become direct
		"tailcallelim,function-attrs)",
		// Only the first pass of this part and the last make threads wait. Between them a function keeps its editor.
		"elim-avail-extern,globaldce,globalopt",
		"memcpyopt,loop-rotate,licm,simple-loop-unswitch,indvars,loop-idiom,loop-deletion",
		fmt.Sprintf("loop-unroll-full<threshold=%d>", unrollThreshold),
		"sroa,gvn,instcombine,jump-threading,dse,licm,lower-constant-intrinsics,sccp",
		partialUnroll + "instcombine,tailcallelim,simplifycfg<switch-to-lookup;hoist-common-insts;sink-common-insts>",
		"globaldce",
		"lower-aggregates", // once sroa has split what it can, and no pass will make a large value again
	}, ",")
}
