; RUN: gopt -passes=default -pass-remarks='constfold|mem2reg' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=remark:
; RUN: gopt -passes=flags,tbaa -pass-remarks=. -disable-output %s 2>&1 | FileCheck %s --check-prefix=ADDED
; RUN: gopt -passes=default -pass-remarks-missed=. -disable-output %s 2>&1 | FileCheck %s --check-prefix=MISSED
; RUN: gopt -passes=default -disable-output %s 2>&1 | count 0
; RUN: not gopt -pass-remarks='(' %s 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: -pass-remarks takes a regular expression, not "("

target triple = "x86_64-pc-linux-gnu"

define i32 @f(i8 %byte) {
; CHECK: remark: {{.*}}remarks.ll:[[@LINE+1]]:3: promoted %slot: it is only loaded and stored
  %slot = alloca i32
  store i32 0, ptr %slot
; CHECK: remark: {{.*}}:[[@LINE+1]]:3: folded %k to 42: its operands are constant
  %k = mul i32 6, 7
  %w = zext i8 %byte to i32
; ADDED: remark: {{.*}}:[[@LINE+1]]:3: nuw: %w is in [0, 255] and %k is 42
  %sum = add i32 %w, %k
; CHECK: remark: {{.*}}:[[@LINE+1]]:3: folded %small to true: %sum is in [42, 297]
  %small = icmp ult i32 %sum, 300
; CHECK: remark: {{.*}}:[[@LINE+1]]:3: kept 1 of 2 edges: %small is true
  br i1 %small, label %yes, label %no
yes:
; CHECK: remark: {{.*}}:[[@LINE+1]]:3: replaced %same with %sum: an identity of or
  %same = or i32 %sum, 0
  ret i32 %same
no:
  unreachable
}

; With debug info, the place is the source's.
; CHECK: remark: source.c:7:9: folded %r to 3
define i32 @located() !dbg !3 {
  %r = add i32 1, 2, !dbg !4
  ret i32 %r
}

@hidden = internal global i32 0
@apart = internal global i32 0

define i64 @refusals(i32 %x, ptr %p) {
; MISSED: remark: {{.*}}:[[@LINE+1]]:3: not promoted: %shared is used by store ptr %shared, ptr %p
  %shared = alloca i32
  store ptr %shared, ptr %p
; MISSED: remark: {{.*}}:[[@LINE+1]]:3: not folded: may set errno
  %log = call double @log(double 0.0)
; MISSED: remark: {{.*}}:[[@LINE+1]]:3: no nuw or nsw: %x is unknown
  %next = add i32 %x, 1
; ADDED: remark: {{.*}}:[[@LINE+1]]:3: tagged as "@hidden, bytes 0 to 3": the points-to analysis proves
  store i32 %next, ptr @hidden
  store i32 %next, ptr @apart
  %half = lshr i32 %x, 1
; MISSED: remark: {{.*}}:[[@LINE+1]]:3: not added: nneg needs LLVM 18, and the module is for LLVM 15
  %wide = zext i32 %half to i64
  %odd = trunc i32 %x to i1
  %either = select i1 %odd, ptr %p, ptr @hidden
; MISSED: remark: {{.*}}:[[@LINE+1]]:3: not tagged: it may touch the stack, or memory that outside
  store i32 0, ptr %either
  ret i64 %wide
}

declare double @log(double)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "source.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "located", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, column: 9, scope: !3)
