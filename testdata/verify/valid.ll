; Odd but valid IR passes the verifier.
; RUN: gopt -passes= %s | FileCheck %s

%list = type { ptr, [0 x i8] }
%opaque = type opaque

@unsized = external global %opaque
@table = constant [2 x ptr] [ptr blockaddress(@branches, %exit), ptr getelementptr (i8, ptr @first, i64 1)]
@first = alias i8, ptr @second
@second = alias i8, getelementptr (%list, ptr @table, i32 0, i32 1)

declare extern_weak i32 @get(...)

; CHECK-LABEL: define void @unreachable_code(
define void @unreachable_code(i1 %c) {
entry:
  br label %exit
dead:
  %self = add i32 %self, %later
  %later = mul i32 %self, %result
  br i1 %c, label %dead, label %exit
exit:
  %result = phi i32 [ 0, %entry ], [ %later, %dead ]
  ret void
}

; CHECK-LABEL: define void @branches(
define void @branches(i8 %x, ptr %p) {
entry:
  switch i8 %x, label %join [
    i8 0, label %join
    i8 1, label %exit
  ]
join:
  %same = phi <1 x i8> [ zeroinitializer, %entry ], [ <i8 0>, %entry ], [ %same, %join ]
  indirectbr ptr %p, [label %join, label %exit]
exit:
  ret void
}

; The result is there in a loop that only the normal edge enters, and on that edge itself.
; CHECK-LABEL: define i32 @invoke_result(
define i32 @invoke_result(i1 %c) personality ptr @get {
entry:
  %r = invoke i32 (...) @get(i1 %c) [ "deopt"(i8 1) ] to label %loop unwind label %pad
loop:
  %next = invoke i32 (...) @get(i32 %r) to label %join unwind label %pad
join:
  %merged = phi i32 [ %next, %loop ], [ 0, %pad ]
  ret i32 %merged
pad:
  %e = landingpad { ptr, i32 } catch ptr null filter [0 x ptr] zeroinitializer
  br i1 %c, label %join, label %rethrow
rethrow:
  resume { ptr, i32 } %e
dead:
  br label %loop
}

; CHECK-LABEL: define i32 @callbr_result(
define i32 @callbr_result() {
  %r = callbr i32 asm "", "=r,!i"() to label %direct [label %indirect]
direct:
  ret i32 %r
indirect:
  ret i32 %r
}

; CHECK-LABEL: define void @funclets(
define void @funclets() personality ptr @get {
  %r = invoke i32 (...) @get() to label %exit unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null]
  catchret from %catch to label %exit
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
exit:
  ret void
}

; CHECK-LABEL: define void @values(
define void @values(ptr %p, <2 x i32> %v, <vscale x 2 x float> %s, i1 %c) {
  %slot = alloca <vscale x 2 x float>, i8 2
  store volatile <vscale x 2 x float> %s, ptr %slot
  %fields = getelementptr inbounds %list, ptr %p, <2 x i32> %v, <2 x i32> <i32 1, i32 1>
  %null = icmp eq <2 x ptr> %fields, zeroinitializer
  %one = bitcast ptr %p to <1 x ptr>
  %wide = bitcast <2 x i32> %v to double
  %negated = fneg nsz double %wide
  %ordered = fcmp nnan ord double %wide, %negated
  %arrays = select fast i1 %c, [2 x float] undef, [2 x float] zeroinitializer
  %member = extractvalue [2 x float] %arrays, 1
  %changed = insertvalue [2 x float] %arrays, float %member, 0
  %mixed = shufflevector <2 x i32> %v, <2 x i32> poison, <3 x i32> <i32 3, i32 poison, i32 0>
  %lane = extractelement <3 x i32> %mixed, i1 %c
  %beyond = insertelement <2 x i32> %v, i32 %lane, i64 9
  %frozen = freeze i32 %lane
  %argument = va_arg ptr %p, i32
  %loaded = load atomic ptr, ptr %p unordered, align 8
  %swapped = cmpxchg weak ptr %p, ptr %loaded, ptr null monotonic seq_cst
  %old = atomicrmw fadd ptr %p, float %member acq_rel
  fence acquire
  tail call void @get(i8 1)
  ret void
}

; CHECK-LABEL: define void @metadata_need_not_dominate(
define void @metadata_need_not_dominate() {
  %early = call i1 @llvm.gopt.test(metadata i32 %late)
  %late = add i32 1, 2
  ret void
}

declare i1 @llvm.gopt.test(metadata)
