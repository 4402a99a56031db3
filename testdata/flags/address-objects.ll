; RUN: gopt -llvm-version=22 -passes=flags -verify-each %s | FileCheck %s

; A getelementptr is in bounds if it stays within an object of a known size, or at its end.
target datalayout = "e-i64:64"

@array = global [16 x i8] zeroinitializer
@odr = linkonce_odr global [16 x i8] zeroinitializer
@weak = weak global [16 x i8] zeroinitializer
@common = common global [16 x i8] zeroinitializer
@declared = external global [16 x i8]
@local = thread_local global [16 x i8] zeroinitializer
@alias = weak alias [16 x i8], ptr @array

; CHECK-LABEL: define {{.*}}@stack(
define void @stack(i64 %i) {
  %a = alloca [4 x i32]
  ; CHECK: %end = getelementptr inbounds nuw i32,
  %end = getelementptr i32, ptr %a, i64 4
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %a, i64 17
  ; CHECK: %before = getelementptr i8,
  %before = getelementptr i8, ptr %a, i64 -1
  ; CHECK: %back = getelementptr inbounds i8,
  %back = getelementptr i8, ptr %end, i64 -16
  ; CHECK: %under = getelementptr i8,
  %under = getelementptr i8, ptr %end, i64 -17
  %low = and i64 %i, 3
  ; CHECK: %masked = getelementptr inbounds nuw i32,
  %masked = getelementptr i32, ptr %a, i64 %low
  ; CHECK: %next = getelementptr inbounds nuw i32,
  %next = getelementptr i32, ptr %masked, i64 1
  ; CHECK: %far = getelementptr i32,
  %far = getelementptr i32, ptr %masked, i64 2
  ; CHECK: %any = getelementptr i32,
  %any = getelementptr i32, ptr %a, i64 %i
  ; CHECK: %detour = getelementptr [4 x i32],
  %detour = getelementptr [4 x i32], ptr %a, i64 2, i64 -6
  ; CHECK: %undef = getelementptr i8,
  %undef = getelementptr i8, ptr %a, i64 undef
  ; CHECK: %minus = getelementptr i8,
  %minus = getelementptr i8, ptr %a, i1 true
  ; CHECK: %wraps = getelementptr i32,
  %wraps = getelementptr i32, ptr %a, i64 4611686018427387904
  ; CHECK: %wide = getelementptr i8,
  %wide = getelementptr i8, ptr %a, i128 18446744073709551617
  ; CHECK: %scaled = getelementptr <vscale x 1 x i8>,
  %scaled = getelementptr <vscale x 1 x i8>, ptr %a, i64 1
  %cast = addrspacecast ptr %a to ptr addrspace(1)
  ; CHECK: %other = getelementptr i8,
  %other = getelementptr i8, ptr addrspace(1) %cast, i64 1
  %frozen = freeze ptr %masked
  ; CHECK: %thawed = getelementptr i8,
  %thawed = getelementptr i8, ptr %frozen, i64 1
  ret void
}

; CHECK-LABEL: define {{.*}}@lanes(
define void @lanes() {
  %a = alloca { i32, i32 }
  ; CHECK: %in = getelementptr inbounds nuw i32,
  %in = getelementptr i32, ptr %a, <2 x i64> <i64 0, i64 2>
  ; CHECK: %out = getelementptr i32,
  %out = getelementptr i32, ptr %a, <2 x i64> <i64 0, i64 3>
  ; CHECK: %undef = getelementptr i32,
  %undef = getelementptr i32, ptr %a, <2 x i64> <i64 1, i64 undef>
  ; CHECK: %field = getelementptr inbounds nuw { i32,
  %field = getelementptr { i32, i32 }, ptr %a, <2 x i64> <i64 0, i64 1>, <2 x i32> zeroinitializer
  ; CHECK: %beyond = getelementptr { i32,
  %beyond = getelementptr { i32, i32 }, ptr %a, <2 x i64> <i64 0, i64 1>, <2 x i32> <i32 1, i32 1>
  ret void
}

; CHECK-LABEL: define {{.*}}@counted(
define void @counted(i8 %n) {
  %wide = zext i8 %n to i64
  %count = add i64 %wide, 2
  %a = alloca i32, i64 %count
  ; CHECK: %in = getelementptr inbounds nuw i32,
  %in = getelementptr i32, ptr %a, i64 2
  ; CHECK: %out = getelementptr i32,
  %out = getelementptr i32, ptr %a, i64 3
  %empty = alloca i32, i64 0
  ; CHECK: %none = getelementptr i8,
  %none = getelementptr i8, ptr %empty, i64 1
  %huge = alloca i32, i64 4611686018427387904
  ; CHECK: %wrapped = getelementptr i8,
  %wrapped = getelementptr i8, ptr %huge, i64 1
  ret void
}

; CHECK-LABEL: define {{.*}}@globals(
define void @globals() {
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr @array, i64 16
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, ptr @array, i64 17
  ; CHECK: %odr = getelementptr inbounds nuw i8,
  %odr = getelementptr i8, ptr @odr, i64 1
  ; CHECK: %weak = getelementptr i8,
  %weak = getelementptr i8, ptr @weak, i64 1
  ; CHECK: %common = getelementptr i8,
  %common = getelementptr i8, ptr @common, i64 1
  ; CHECK: %declared = getelementptr i8,
  %declared = getelementptr i8, ptr @declared, i64 1
  ; CHECK: %alias = getelementptr i8,
  %alias = getelementptr i8, ptr @alias, i64 1
  ; CHECK: %null = getelementptr i8,
  %null = getelementptr i8, ptr null, i64 1
  ; CHECK: %inner = getelementptr inbounds i8,
  %inner = getelementptr i8, ptr getelementptr (i8, ptr @array, i64 8), i64 -8
  ; CHECK: %outer = getelementptr i8,
  %outer = getelementptr i8, ptr getelementptr (i8, ptr @array, i64 8), i64 9
  %mine = call ptr @llvm.threadlocal.address.p0(ptr @local)
  ; CHECK: %thread = getelementptr inbounds nuw i8,
  %thread = getelementptr i8, ptr %mine, i64 16
  ; CHECK: %neighbour = getelementptr i8,
  %neighbour = getelementptr i8, ptr %mine, i64 17
  ret void
}

; CHECK-LABEL: define {{.*}}@promised(
define void @promised(ptr dereferenceable(8) %d, ptr byval(i64) %v, ptr dereferenceable_or_null(8) %n) {
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr %d, i64 8
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, ptr %d, i64 9
  ; CHECK: %copy = getelementptr inbounds nuw i8,
  %copy = getelementptr i8, ptr %v, i64 8
  ; CHECK: %past = getelementptr i8,
  %past = getelementptr i8, ptr %v, i64 9
  ; CHECK: %maybe = getelementptr i8,
  %maybe = getelementptr i8, ptr %n, i64 8
  %l = load ptr, ptr %d, !dereferenceable !{i64 4}
  ; CHECK: %loaded = getelementptr inbounds nuw i8,
  %loaded = getelementptr i8, ptr %l, i64 4
  ; CHECK: %beyond = getelementptr i8,
  %beyond = getelementptr i8, ptr %l, i64 5
  %isNull = icmp eq ptr %n, null
  br i1 %isNull, label %null, label %valid
null:
  ; CHECK: %still = getelementptr i8,
  %still = getelementptr i8, ptr %n, i64 8
  ret void
valid:
  ; CHECK: %sure = getelementptr inbounds nuw i8,
  %sure = getelementptr i8, ptr %n, i64 8
  ret void
}

; CHECK-LABEL: define {{.*}}@implied(
define void @implied(ptr %p, i64 %i) {
  %q = getelementptr inbounds i8, ptr %p, i64 8
  ; CHECK: %back = getelementptr inbounds i8,
  %back = getelementptr i8, ptr %q, i64 -8
  ; CHECK: %under = getelementptr i8,
  %under = getelementptr i8, ptr %q, i64 -9
  ; CHECK: %on = getelementptr i8,
  %on = getelementptr i8, ptr %q, i64 1
  ; CHECK: %plain = getelementptr i8,
  %plain = getelementptr i8, ptr %p, i64 8
  ; CHECK: %undone = getelementptr i8,
  %undone = getelementptr i8, ptr %plain, i64 -8
  ret void
}

; CHECK-LABEL: define {{.*}}@merged(
define void @merged(i1 %c) {
entry:
  %small = alloca i32
  %large = alloca i64
  %either = select i1 %c, ptr %small, ptr %large
  ; CHECK: %in = getelementptr inbounds nuw i8,
  %in = getelementptr i8, ptr %either, i64 4
  ; CHECK: %out = getelementptr i8,
  %out = getelementptr i8, ptr %either, i64 5
  %unset = select i1 %c, ptr %small, ptr undef
  ; CHECK: %wild = getelementptr i8,
  %wild = getelementptr i8, ptr %unset, i64 1
  br label %loop
loop:
  %walks = phi ptr [ %large, %entry ], [ %step, %loop ]
  %swaps = phi ptr [ %large, %entry ], [ %small, %loop ]
  ; CHECK: %step = getelementptr i8,
  %step = getelementptr i8, ptr %walks, i64 1
  ; CHECK: %both = getelementptr inbounds nuw i8,
  %both = getelementptr i8, ptr %swaps, i64 4
  ; CHECK: %one = getelementptr i8,
  %one = getelementptr i8, ptr %swaps, i64 5
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

declare ptr @llvm.threadlocal.address.p0(ptr)
