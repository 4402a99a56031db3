package passes

import (
	"slices"
	"strings"
)

// optPasses names the passes of LLVM's opt that people ask for, so that one which gopt lacks isn't taken for a typo.
const optPasses = `
	aa-eval add-discriminators aggressive-instcombine alignment-from-assumptions annotation-remarks annotation2metadata
	argpromotion asan assume-builder assume-simplify atomic-expand attributor attributor-cgscc attributor-light bdce
	bounds-checking break-crit-edges called-value-propagation callsite-splitting canon-freeze canonicalize-aliases
	cg-profile check-debugify chr codegenprepare consthoist constmerge constraint-elimination coro-annotation-elide
	coro-cleanup coro-cond coro-early coro-elide coro-split debugify declare-to-assign devirt
	dfa-jump-threading dfsan div-rem-pairs dot-dom drop-unnecessary-assumes ee-instrument
	expand-memcmp expand-reductions expand-variadics extract-blocks fix-irreducible flatten-cfg float2int forceattrs
	function-import function-simplification global-merge globalsplit guard-widening gvn-hoist gvn-sink hotcoldsplit hwasan
	infer-address-spaces infer-alignment inject-tli-mappings inliner-wrapper insert-gcov-profiling instcount instnamer
	instrprof invalidate irce iroutliner jump-table-to-switch libcalls-shrinkwrap lint lnicm load-store-vectorizer
	loop-bound-split loop-data-prefetch loop-distribute loop-extract loop-flatten loop-fusion loop-instsimplify
	loop-interchange loop-load-elim loop-predication loop-reduce loop-simplifycfg loop-sink loop-unroll-and-jam
	loop-vectorize loop-versioning loop-versioning-licm lower-atomic lower-emutls lower-global-dtors lower-guard-intrinsic
	lower-ifunc lower-invoke lower-matrix-intrinsics lower-switch lowertypetests lto lto-pre-link memprof mergefunc
	mergeicmps mergereturn metarenamer mldst-motion module-inline move-auto-init msan name-anon-globals nary-reassociate
	newgvn no-op-function no-op-module normalize objc-arc openmp-opt partial-inliner partially-inline-libcalls
	pgo-instr-gen pgo-instr-use place-safepoints print reassociate redundant-dbg-inst-elim reg2mem
	rel-lookup-table-converter repeat require rewrite-statepoints-for-gc rpo-function-attrs safe-stack sample-profile
	sancov-module scalarize-masked-mem-intrin scalarizer separate-const-offset-from-gep sink slp-vectorizer slsr
	speculative-execution strip-dead-debug-info strip-dead-prototypes strip-debug-declare strip-nondebug
	strip-nonlinetable-debuginfo structurizecfg thinlto thinlto-pre-link transform-warning tsan unify-loop-exits
	unreachableblockelim vector-combine view-cfg wholeprogramdevirt`

func isOptPass(name string) bool { return slices.Contains(strings.Fields(optPasses), name) }
