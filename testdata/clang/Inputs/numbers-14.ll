; ModuleID = 'numbers.c'
source_filename = "numbers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.header = type { i16, [2 x i8] }

@__const.main.h = private unnamed_addr constant { i8, i8, [2 x i8] } { i8 -59, i8 -32, [2 x i8] undef }, align 4
@.str = private unnamed_addr constant [18 x i8] c"%.17g %.9g %d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"%llx %g %.12Lf %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local double @inexact() #0 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  %3 = bitcast double* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %3) #4
  store double 1.000000e-01, double* %1, align 8, !tbaa !5
  %4 = bitcast double* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %4) #4
  store double 2.000000e-01, double* %2, align 8, !tbaa !5
  %5 = load double, double* %1, align 8, !tbaa !5
  %6 = load double, double* %2, align 8, !tbaa !5
  %7 = fadd double %5, %6
  %8 = bitcast double* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %8) #4
  %9 = bitcast double* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %9) #4
  ret double %7
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local float @third() #0 {
  %1 = alloca i32, align 4
  %2 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %2) #4
  store i32 3, i32* %1, align 4, !tbaa !9
  %3 = load i32, i32* %1, align 4, !tbaa !9
  %4 = sitofp i32 %3 to float
  %5 = fdiv float 1.000000e+00, %4
  %6 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %6) #4
  ret float %5
}

; Function Attrs: nounwind uwtable
define dso_local i32 @unordered() #0 {
  %1 = alloca double, align 8
  %2 = bitcast double* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %2) #4
  store double 0x7FF8000000000000, double* %1, align 8, !tbaa !5
  %3 = load double, double* %1, align 8, !tbaa !5
  %4 = load double, double* %1, align 8, !tbaa !5
  %5 = fcmp une double %3, %4
  %6 = zext i1 %5 to i32
  %7 = bitcast double* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %7) #4
  ret i32 %6
}

; Function Attrs: nounwind uwtable
define dso_local i32 @narrowed() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  %3 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %3) #4
  store i32 200, i32* %1, align 4, !tbaa !9
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %2) #4
  %4 = load i32, i32* %1, align 4, !tbaa !9
  %5 = trunc i32 %4 to i8
  store i8 %5, i8* %2, align 1, !tbaa !11
  %6 = load i8, i8* %2, align 1, !tbaa !11
  %7 = sext i8 %6 to i32
  %8 = ashr i32 %7, 2
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %2) #4
  %9 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %9) #4
  ret i32 %8
}

; Function Attrs: nounwind uwtable
define dso_local i64 @high_half() #0 {
  %1 = alloca i64, align 8
  %2 = alloca i128, align 16
  %3 = bitcast i64* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %3) #4
  store i64 -1, i64* %1, align 8, !tbaa !12
  %4 = bitcast i128* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %4) #4
  %5 = load i64, i64* %1, align 8, !tbaa !12
  %6 = zext i64 %5 to i128
  %7 = load i64, i64* %1, align 8, !tbaa !12
  %8 = zext i64 %7 to i128
  %9 = mul i128 %6, %8
  store i128 %9, i128* %2, align 16, !tbaa !14
  %10 = load i128, i128* %2, align 16, !tbaa !14
  %11 = lshr i128 %10, 64
  %12 = trunc i128 %11 to i64
  %13 = bitcast i128* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %13) #4
  %14 = bitcast i64* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %14) #4
  ret i64 %12
}

; Function Attrs: nounwind uwtable
define dso_local double @observed() #0 {
  %1 = alloca double, align 8
  %2 = bitcast double* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %2) #4
  store volatile double 1.500000e+00, double* %1, align 8, !tbaa !5
  %3 = load volatile double, double* %1, align 8, !tbaa !5
  %4 = fmul double %3, 2.000000e+00
  %5 = bitcast double* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %5) #4
  ret double %4
}

; Function Attrs: nounwind uwtable
define dso_local x86_fp80 @harmonic(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca x86_fp80, align 16
  %4 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !9
  %5 = bitcast x86_fp80* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %5) #4
  store x86_fp80 0xK00000000000000000000, x86_fp80* %3, align 16, !tbaa !16
  %6 = bitcast i32* %4 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %6) #4
  store i32 1, i32* %4, align 4, !tbaa !9
  br label %7

7:                                                ; preds = %19, %1
  %8 = load i32, i32* %4, align 4, !tbaa !9
  %9 = load i32, i32* %2, align 4, !tbaa !9
  %10 = icmp sle i32 %8, %9
  br i1 %10, label %13, label %11

11:                                               ; preds = %7
  %12 = bitcast i32* %4 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %12) #4
  br label %22

13:                                               ; preds = %7
  %14 = load i32, i32* %4, align 4, !tbaa !9
  %15 = sitofp i32 %14 to x86_fp80
  %16 = fdiv x86_fp80 0xK3FFF8000000000000000, %15
  %17 = load x86_fp80, x86_fp80* %3, align 16, !tbaa !16
  %18 = fadd x86_fp80 %17, %16
  store x86_fp80 %18, x86_fp80* %3, align 16, !tbaa !16
  br label %19

19:                                               ; preds = %13
  %20 = load i32, i32* %4, align 4, !tbaa !9
  %21 = add nsw i32 %20, 1
  store i32 %21, i32* %4, align 4, !tbaa !9
  br label %7, !llvm.loop !18

22:                                               ; preds = %11
  %23 = load x86_fp80, x86_fp80* %3, align 16, !tbaa !16
  %24 = bitcast x86_fp80* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %24) #4
  ret x86_fp80 %23
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.header, align 4
  %3 = alloca <4 x i32>, align 16
  store i32 0, i32* %1, align 4
  %4 = bitcast %struct.header* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #4
  %5 = bitcast %struct.header* %2 to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %5, i8* align 4 getelementptr inbounds ({ i8, i8, [2 x i8] }, { i8, i8, [2 x i8] }* @__const.main.h, i32 0, i32 0), i64 4, i1 false)
  %6 = bitcast <4 x i32>* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %6) #4
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32>* %3, align 16, !tbaa !11
  %7 = load <4 x i32>, <4 x i32>* %3, align 16, !tbaa !11
  %8 = load <4 x i32>, <4 x i32>* %3, align 16, !tbaa !11
  %9 = mul <4 x i32> %7, %8
  %10 = bitcast %struct.header* %2 to i16*
  %11 = load i16, i16* %10, align 4
  %12 = and i16 %11, 7
  %13 = zext i16 %12 to i32
  %14 = insertelement <4 x i32> poison, i32 %13, i32 0
  %15 = shufflevector <4 x i32> %14, <4 x i32> poison, <4 x i32> zeroinitializer
  %16 = add <4 x i32> %9, %15
  store <4 x i32> %16, <4 x i32>* %3, align 16, !tbaa !11
  %17 = call double @inexact()
  %18 = call float @third()
  %19 = fpext float %18 to double
  %20 = call i32 @unordered()
  %21 = call i32 @narrowed()
  %22 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([18 x i8], [18 x i8]* @.str, i64 0, i64 0), double noundef %17, double noundef %19, i32 noundef %20, i32 noundef %21)
  %23 = call i64 @high_half()
  %24 = call double @observed()
  %25 = call x86_fp80 @harmonic(i32 noundef 10)
  %26 = load <4 x i32>, <4 x i32>* %3, align 16, !tbaa !11
  %27 = extractelement <4 x i32> %26, i32 3
  %28 = bitcast %struct.header* %2 to i16*
  %29 = load i16, i16* %28, align 4
  %30 = ashr i16 %29, 3
  %31 = sext i16 %30 to i32
  %32 = add nsw i32 %27, %31
  %33 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([19 x i8], [19 x i8]* @.str.1, i64 0, i64 0), i64 noundef %23, double noundef %24, x86_fp80 noundef %25, i32 noundef %32)
  %34 = bitcast <4 x i32>* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %34) #4
  %35 = bitcast %struct.header* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %35) #4
  ret i32 0
}

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #2

declare i32 @printf(i8* noundef, ...) #3

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }
attributes #2 = { argmemonly nofree nounwind willreturn }
attributes #3 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !7, i64 0}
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
