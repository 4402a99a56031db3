; ModuleID = 'control.c'
source_filename = "control.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, i8*, i8* }

@.str = private unnamed_addr constant [13 x i8] c"unreachable\0A\00", align 1
@interpret.handlers = internal constant [3 x i8*] [i8* blockaddress(@interpret, %12), i8* blockaddress(@interpret, %23), i8* blockaddress(@interpret, %34)], align 16
@.str.1 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"0101102\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @answer() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %3) #4
  store i32 6, i32* %1, align 4, !tbaa !5
  %4 = bitcast i32* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #4
  %5 = load i32, i32* %1, align 4, !tbaa !5
  %6 = add nsw i32 %5, 1
  store i32 %6, i32* %2, align 4, !tbaa !5
  %7 = load i32, i32* %1, align 4, !tbaa !5
  %8 = load i32, i32* %2, align 4, !tbaa !5
  %9 = icmp sgt i32 %7, %8
  br i1 %9, label %10, label %12

10:                                               ; preds = %0
  %11 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0))
  br label %12

12:                                               ; preds = %10, %0
  %13 = load i32, i32* %1, align 4, !tbaa !5
  %14 = load i32, i32* %2, align 4, !tbaa !5
  %15 = mul nsw i32 %13, %14
  %16 = bitcast i32* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #4
  %17 = bitcast i32* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %17) #4
  ret i32 %15
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare i32 @printf(i8* noundef, ...) #2

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @chosen() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = bitcast i32* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #4
  store i32 2, i32* %2, align 4, !tbaa !5
  %5 = load i32, i32* %2, align 4, !tbaa !5
  %6 = add nsw i32 %5, 1
  switch i32 %6, label %9 [
    i32 1, label %7
    i32 3, label %8
  ]

7:                                                ; preds = %0
  store i32 10, i32* %1, align 4
  store i32 1, i32* %3, align 4
  br label %11

8:                                                ; preds = %0
  store i32 30, i32* %1, align 4
  store i32 1, i32* %3, align 4
  br label %11

9:                                                ; preds = %0
  %10 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0))
  store i32 %10, i32* %1, align 4
  store i32 1, i32* %3, align 4
  br label %11

11:                                               ; preds = %9, %8, %7
  %12 = bitcast i32* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %12) #4
  %13 = load i32, i32* %1, align 4
  ret i32 %13
}

; Function Attrs: nounwind uwtable
define dso_local i32 @steady(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !5
  %4 = bitcast i32* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #4
  store i32 1, i32* %3, align 4, !tbaa !5
  br label %5

5:                                                ; preds = %13, %1
  %6 = load i32, i32* %2, align 4, !tbaa !5
  %7 = add nsw i32 %6, -1
  store i32 %7, i32* %2, align 4, !tbaa !5
  %8 = icmp sgt i32 %6, 0
  br i1 %8, label %9, label %14

9:                                                ; preds = %5
  %10 = load i32, i32* %3, align 4, !tbaa !5
  %11 = icmp ne i32 %10, 1
  br i1 %11, label %12, label %13

12:                                               ; preds = %9
  store i32 2, i32* %3, align 4, !tbaa !5
  br label %13

13:                                               ; preds = %12, %9
  br label %5, !llvm.loop !9

14:                                               ; preds = %5
  %15 = load i32, i32* %3, align 4, !tbaa !5
  %16 = bitcast i32* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #4
  ret i32 %15
}

; Function Attrs: nounwind uwtable
define dso_local i32 @gcd(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !5
  store i32 %1, i32* %4, align 4, !tbaa !5
  br label %6

6:                                                ; preds = %9, %2
  %7 = load i32, i32* %4, align 4, !tbaa !5
  %8 = icmp ne i32 %7, 0
  br i1 %8, label %9, label %17

9:                                                ; preds = %6
  %10 = bitcast i32* %5 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %10) #4
  %11 = load i32, i32* %3, align 4, !tbaa !5
  %12 = load i32, i32* %4, align 4, !tbaa !5
  %13 = srem i32 %11, %12
  store i32 %13, i32* %5, align 4, !tbaa !5
  %14 = load i32, i32* %4, align 4, !tbaa !5
  store i32 %14, i32* %3, align 4, !tbaa !5
  %15 = load i32, i32* %5, align 4, !tbaa !5
  store i32 %15, i32* %4, align 4, !tbaa !5
  %16 = bitcast i32* %5 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #4
  br label %6, !llvm.loop !12

17:                                               ; preds = %6
  %18 = load i32, i32* %3, align 4, !tbaa !5
  ret i32 %18
}

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(i8* noundef %0) #0 {
  %2 = alloca i8*, align 8
  %3 = alloca i32, align 4
  store i8* %0, i8** %2, align 8, !tbaa !13
  store i32 0, i32* %3, align 4, !tbaa !5
  %4 = load i8*, i8** %2, align 8, !tbaa !13
  %5 = getelementptr inbounds i8, i8* %4, i32 1
  store i8* %5, i8** %2, align 8, !tbaa !13
  %6 = load i8, i8* %4, align 1, !tbaa !15
  %7 = sext i8 %6 to i32
  %8 = sub nsw i32 %7, 48
  %9 = sext i32 %8 to i64
  %10 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %9
  %11 = load i8*, i8** %10, align 8, !tbaa !13
  br label %36

12:                                               ; preds = %36
  %13 = load i32, i32* %3, align 4, !tbaa !5
  %14 = add nsw i32 %13, 1
  store i32 %14, i32* %3, align 4, !tbaa !5
  %15 = load i8*, i8** %2, align 8, !tbaa !13
  %16 = getelementptr inbounds i8, i8* %15, i32 1
  store i8* %16, i8** %2, align 8, !tbaa !13
  %17 = load i8, i8* %15, align 1, !tbaa !15
  %18 = sext i8 %17 to i32
  %19 = sub nsw i32 %18, 48
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %20
  %22 = load i8*, i8** %21, align 8, !tbaa !13
  br label %36

23:                                               ; preds = %36
  %24 = load i32, i32* %3, align 4, !tbaa !5
  %25 = mul nsw i32 %24, 2
  store i32 %25, i32* %3, align 4, !tbaa !5
  %26 = load i8*, i8** %2, align 8, !tbaa !13
  %27 = getelementptr inbounds i8, i8* %26, i32 1
  store i8* %27, i8** %2, align 8, !tbaa !13
  %28 = load i8, i8* %26, align 1, !tbaa !15
  %29 = sext i8 %28 to i32
  %30 = sub nsw i32 %29, 48
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %31
  %33 = load i8*, i8** %32, align 8, !tbaa !13
  br label %36

34:                                               ; preds = %36
  %35 = load i32, i32* %3, align 4, !tbaa !5
  ret i32 %35

36:                                               ; preds = %23, %12, %1
  %37 = phi i8* [ %11, %1 ], [ %22, %12 ], [ %33, %23 ]
  indirectbr i8* %37, [label %12, label %23, label %34]
}

; Function Attrs: nounwind uwtable
define dso_local i32 @weighted(i32 noundef %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i8*, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !5
  %8 = bitcast [1 x %struct.__va_list_tag]* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* %8) #4
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0
  %10 = bitcast %struct.__va_list_tag* %9 to i8*
  call void @llvm.va_start(i8* %10)
  %11 = load i32, i32* %2, align 4, !tbaa !5
  %12 = zext i32 %11 to i64
  %13 = call i8* @llvm.stacksave()
  store i8* %13, i8** %4, align 8
  %14 = alloca i32, i64 %12, align 16
  store i64 %12, i64* %5, align 8
  %15 = bitcast i32* %6 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %15) #4
  store i32 0, i32* %6, align 4, !tbaa !5
  %16 = bitcast i32* %7 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %16) #4
  store i32 0, i32* %7, align 4, !tbaa !5
  br label %17

17:                                               ; preds = %45, %1
  %18 = load i32, i32* %7, align 4, !tbaa !5
  %19 = load i32, i32* %2, align 4, !tbaa !5
  %20 = icmp slt i32 %18, %19
  br i1 %20, label %23, label %21

21:                                               ; preds = %17
  %22 = bitcast i32* %7 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %22) #4
  br label %48

23:                                               ; preds = %17
  %24 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0
  %25 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 0
  %26 = load i32, i32* %25, align 16
  %27 = icmp ule i32 %26, 40
  br i1 %27, label %28, label %34

28:                                               ; preds = %23
  %29 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 3
  %30 = load i8*, i8** %29, align 16
  %31 = getelementptr i8, i8* %30, i32 %26
  %32 = bitcast i8* %31 to i32*
  %33 = add i32 %26, 8
  store i32 %33, i32* %25, align 16
  br label %39

34:                                               ; preds = %23
  %35 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 2
  %36 = load i8*, i8** %35, align 8
  %37 = bitcast i8* %36 to i32*
  %38 = getelementptr i8, i8* %36, i32 8
  store i8* %38, i8** %35, align 8
  br label %39

39:                                               ; preds = %34, %28
  %40 = phi i32* [ %32, %28 ], [ %37, %34 ]
  %41 = load i32, i32* %40, align 4
  %42 = load i32, i32* %7, align 4, !tbaa !5
  %43 = sext i32 %42 to i64
  %44 = getelementptr inbounds i32, i32* %14, i64 %43
  store i32 %41, i32* %44, align 4, !tbaa !5
  br label %45

45:                                               ; preds = %39
  %46 = load i32, i32* %7, align 4, !tbaa !5
  %47 = add nsw i32 %46, 1
  store i32 %47, i32* %7, align 4, !tbaa !5
  br label %17, !llvm.loop !16

48:                                               ; preds = %21
  %49 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0
  %50 = bitcast %struct.__va_list_tag* %49 to i8*
  call void @llvm.va_end(i8* %50)
  br label %51

51:                                               ; preds = %55, %48
  %52 = load i32, i32* %2, align 4, !tbaa !5
  %53 = add nsw i32 %52, -1
  store i32 %53, i32* %2, align 4, !tbaa !5
  %54 = icmp ne i32 %52, 0
  br i1 %54, label %55, label %65

55:                                               ; preds = %51
  %56 = load i32, i32* %2, align 4, !tbaa !5
  %57 = sext i32 %56 to i64
  %58 = getelementptr inbounds i32, i32* %14, i64 %57
  %59 = load i32, i32* %58, align 4, !tbaa !5
  %60 = load i32, i32* %2, align 4, !tbaa !5
  %61 = add nsw i32 %60, 1
  %62 = mul nsw i32 %59, %61
  %63 = load i32, i32* %6, align 4, !tbaa !5
  %64 = add nsw i32 %63, %62
  store i32 %64, i32* %6, align 4, !tbaa !5
  br label %51, !llvm.loop !17

65:                                               ; preds = %51
  %66 = load i32, i32* %6, align 4, !tbaa !5
  %67 = bitcast i32* %6 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %67) #4
  %68 = load i8*, i8** %4, align 8
  call void @llvm.stackrestore(i8* %68)
  %69 = bitcast [1 x %struct.__va_list_tag]* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 24, i8* %69) #4
  ret i32 %66
}

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #3

; Function Attrs: nofree nosync nounwind willreturn
declare i8* @llvm.stacksave() #3

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #3

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.stackrestore(i8*) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, i32* %1, align 4
  %2 = call i32 @answer()
  %3 = call i32 @chosen()
  %4 = call i32 @steady(i32 noundef 5)
  %5 = call i32 @gcd(i32 noundef 1071, i32 noundef 462)
  %6 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.1, i64 0, i64 0), i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5)
  %7 = call i32 @interpret(i8* noundef getelementptr inbounds ([8 x i8], [8 x i8]* @.str.3, i64 0, i64 0))
  %8 = call i32 (i32, ...) @weighted(i32 noundef 3, i32 noundef 5, i32 noundef 7, i32 noundef 9)
  %9 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([7 x i8], [7 x i8]* @.str.2, i64 0, i64 0), i32 noundef %7, i32 noundef %8)
  ret i32 0
}

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree nosync nounwind willreturn }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = !{!14, !14, i64 0}
!14 = !{!"any pointer", !7, i64 0}
!15 = !{!7, !7, i64 0}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
