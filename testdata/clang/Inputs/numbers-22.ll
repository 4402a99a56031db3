; ModuleID = 'numbers.c'
source_filename = "numbers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.header = type { i16, [2 x i8] }

@__const.main.h = private unnamed_addr constant { i8, i8, [2 x i8] } { i8 -59, i8 -32, [2 x i8] zeroinitializer }, align 4
@.str = private unnamed_addr constant [18 x i8] c"%.17g %.9g %d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"%llx %g %.12Lf %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local double @inexact() #0 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store double 1.000000e-01, ptr %1, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %2) #4
  store double 2.000000e-01, ptr %2, align 8, !tbaa !9
  %3 = load double, ptr %1, align 8, !tbaa !9
  %4 = load double, ptr %2, align 8, !tbaa !9
  %5 = fadd double %3, %4
  call void @llvm.lifetime.end.p0(ptr %2) #4
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret double %5
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local float @third() #0 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store i32 3, ptr %1, align 4, !tbaa !5
  %2 = load i32, ptr %1, align 4, !tbaa !5
  %3 = sitofp i32 %2 to float
  %4 = fdiv float 1.000000e+00, %3
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret float %4
}

; Function Attrs: nounwind uwtable
define dso_local i32 @unordered() #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store double 0x7FF8000000000000, ptr %1, align 8, !tbaa !9
  %2 = load double, ptr %1, align 8, !tbaa !9
  %3 = load double, ptr %1, align 8, !tbaa !9
  %4 = fcmp une double %2, %3
  %5 = zext i1 %4 to i32
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret i32 %5
}

; Function Attrs: nounwind uwtable
define dso_local i32 @narrowed() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store i32 200, ptr %1, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(ptr %2) #4
  %3 = load i32, ptr %1, align 4, !tbaa !5
  %4 = trunc i32 %3 to i8
  store i8 %4, ptr %2, align 1, !tbaa !11
  %5 = load i8, ptr %2, align 1, !tbaa !11
  %6 = sext i8 %5 to i32
  %7 = ashr i32 %6, 2
  call void @llvm.lifetime.end.p0(ptr %2) #4
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret i32 %7
}

; Function Attrs: nounwind uwtable
define dso_local i64 @high_half() #0 {
  %1 = alloca i64, align 8
  %2 = alloca i128, align 16
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store i64 -1, ptr %1, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr %2) #4
  %3 = load i64, ptr %1, align 8, !tbaa !12
  %4 = zext i64 %3 to i128
  %5 = load i64, ptr %1, align 8, !tbaa !12
  %6 = zext i64 %5 to i128
  %7 = mul i128 %4, %6
  store i128 %7, ptr %2, align 16, !tbaa !14
  %8 = load i128, ptr %2, align 16, !tbaa !14
  %9 = lshr i128 %8, 64
  %10 = trunc i128 %9 to i64
  call void @llvm.lifetime.end.p0(ptr %2) #4
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret i64 %10
}

; Function Attrs: nounwind uwtable
define dso_local double @observed() #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4
  store volatile double 1.500000e+00, ptr %1, align 8, !tbaa !9
  %2 = load volatile double, ptr %1, align 8, !tbaa !9
  %3 = fmul double %2, 2.000000e+00
  call void @llvm.lifetime.end.p0(ptr %1) #4
  ret double %3
}

; Function Attrs: nounwind uwtable
define dso_local x86_fp80 @harmonic(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca x86_fp80, align 16
  %4 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(ptr %3) #4
  store x86_fp80 0xK00000000000000000000, ptr %3, align 16, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr %4) #4
  store i32 1, ptr %4, align 4, !tbaa !5
  br label %5

5:                                                ; preds = %16, %1
  %6 = load i32, ptr %4, align 4, !tbaa !5
  %7 = load i32, ptr %2, align 4, !tbaa !5
  %8 = icmp sle i32 %6, %7
  br i1 %8, label %10, label %9

9:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %4) #4
  br label %19

10:                                               ; preds = %5
  %11 = load i32, ptr %4, align 4, !tbaa !5
  %12 = sitofp i32 %11 to x86_fp80
  %13 = fdiv x86_fp80 0xK3FFF8000000000000000, %12
  %14 = load x86_fp80, ptr %3, align 16, !tbaa !16
  %15 = fadd x86_fp80 %14, %13
  store x86_fp80 %15, ptr %3, align 16, !tbaa !16
  br label %16

16:                                               ; preds = %10
  %17 = load i32, ptr %4, align 4, !tbaa !5
  %18 = add nsw i32 %17, 1
  store i32 %18, ptr %4, align 4, !tbaa !5
  br label %5, !llvm.loop !18

19:                                               ; preds = %9
  %20 = load x86_fp80, ptr %3, align 16, !tbaa !16
  call void @llvm.lifetime.end.p0(ptr %3) #4
  ret x86_fp80 %20
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.header, align 4
  %3 = alloca <4 x i32>, align 16
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.h, i64 4, i1 false)
  call void @llvm.lifetime.start.p0(ptr %3) #4
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %3, align 16, !tbaa !11
  %4 = load <4 x i32>, ptr %3, align 16, !tbaa !11
  %5 = load <4 x i32>, ptr %3, align 16, !tbaa !11
  %6 = mul <4 x i32> %4, %5
  %7 = load i16, ptr %2, align 4
  %8 = and i16 %7, 7
  %9 = zext i16 %8 to i32
  %10 = insertelement <4 x i32> poison, i32 %9, i64 0
  %11 = shufflevector <4 x i32> %10, <4 x i32> poison, <4 x i32> zeroinitializer
  %12 = add <4 x i32> %6, %11
  store <4 x i32> %12, ptr %3, align 16, !tbaa !11
  %13 = call double @inexact()
  %14 = call float @third()
  %15 = fpext float %14 to double
  %16 = call i32 @unordered()
  %17 = call i32 @narrowed()
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %13, double noundef %15, i32 noundef %16, i32 noundef %17)
  %19 = call i64 @high_half()
  %20 = call double @observed()
  %21 = call x86_fp80 @harmonic(i32 noundef 10)
  %22 = load <4 x i32>, ptr %3, align 16, !tbaa !11
  %23 = extractelement <4 x i32> %22, i32 3
  %24 = load i16, ptr %2, align 4
  %25 = ashr i16 %24, 3
  %26 = sext i16 %25 to i32
  %27 = add nsw i32 %23, %26
  %28 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %19, double noundef %20, x86_fp80 noundef %21, i32 noundef %27)
  call void @llvm.lifetime.end.p0(ptr %3) #4
  call void @llvm.lifetime.end.p0(ptr %2) #4
  ret i32 0
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare i32 @printf(ptr noundef, ...) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"double", !7, i64 0}
!11 = !{!7, !7, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"long long", !7, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"__int128", !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"long double", !7, i64 0}
!18 = distinct !{!18, !19, !20}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
