; ModuleID = 'control.c'
source_filename = "control.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, i8*, i8* }

@.str = private unnamed_addr constant [13 x i8] c"unreachable\0A\00", align 1
@interpret.handlers = internal constant [3 x i8*] [i8* blockaddress(@interpret, %12), i8* blockaddress(@interpret, %23), i8* blockaddress(@interpret, %34)], align 16, !dbg !0
@.str.1 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"0101102\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @answer() #0 !dbg !31 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = bitcast i32* %1 to i8*, !dbg !37
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %3) #5, !dbg !37
  call void @llvm.dbg.declare(metadata i32* %1, metadata !35, metadata !DIExpression()), !dbg !38
  store i32 6, i32* %1, align 4, !dbg !38, !tbaa !39
  %4 = bitcast i32* %2 to i8*, !dbg !37
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #5, !dbg !37
  call void @llvm.dbg.declare(metadata i32* %2, metadata !36, metadata !DIExpression()), !dbg !43
  %5 = load i32, i32* %1, align 4, !dbg !44, !tbaa !39
  %6 = add nsw i32 %5, 1, !dbg !45
  store i32 %6, i32* %2, align 4, !dbg !43, !tbaa !39
  %7 = load i32, i32* %1, align 4, !dbg !46, !tbaa !39
  %8 = load i32, i32* %2, align 4, !dbg !48, !tbaa !39
  %9 = icmp sgt i32 %7, %8, !dbg !49
  br i1 %9, label %10, label %12, !dbg !50

10:                                               ; preds = %0
  %11 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0)), !dbg !51
  br label %12, !dbg !51

12:                                               ; preds = %10, %0
  %13 = load i32, i32* %1, align 4, !dbg !52, !tbaa !39
  %14 = load i32, i32* %2, align 4, !dbg !53, !tbaa !39
  %15 = mul nsw i32 %13, %14, !dbg !54
  %16 = bitcast i32* %2 to i8*, !dbg !55
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #5, !dbg !55
  %17 = bitcast i32* %1 to i8*, !dbg !55
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %17) #5, !dbg !55
  ret i32 %15, !dbg !56
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

declare i32 @printf(i8* noundef, ...) #3

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @chosen() #0 !dbg !57 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = bitcast i32* %2 to i8*, !dbg !60
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #5, !dbg !60
  call void @llvm.dbg.declare(metadata i32* %2, metadata !59, metadata !DIExpression()), !dbg !61
  store i32 2, i32* %2, align 4, !dbg !61, !tbaa !39
  %5 = load i32, i32* %2, align 4, !dbg !62, !tbaa !39
  %6 = add nsw i32 %5, 1, !dbg !63
  switch i32 %6, label %9 [
    i32 1, label %7
    i32 3, label %8
  ], !dbg !64

7:                                                ; preds = %0
  store i32 10, i32* %1, align 4, !dbg !65
  store i32 1, i32* %3, align 4
  br label %11, !dbg !65

8:                                                ; preds = %0
  store i32 30, i32* %1, align 4, !dbg !67
  store i32 1, i32* %3, align 4
  br label %11, !dbg !67

9:                                                ; preds = %0
  %10 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str, i64 0, i64 0)), !dbg !68
  store i32 %10, i32* %1, align 4, !dbg !69
  store i32 1, i32* %3, align 4
  br label %11, !dbg !69

11:                                               ; preds = %9, %8, %7
  %12 = bitcast i32* %2 to i8*, !dbg !70
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %12) #5, !dbg !70
  %13 = load i32, i32* %1, align 4, !dbg !70
  ret i32 %13, !dbg !70
}

; Function Attrs: nounwind uwtable
define dso_local i32 @steady(i32 noundef %0) #0 !dbg !71 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !39
  call void @llvm.dbg.declare(metadata i32* %2, metadata !75, metadata !DIExpression()), !dbg !77
  %4 = bitcast i32* %3 to i8*, !dbg !78
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #5, !dbg !78
  call void @llvm.dbg.declare(metadata i32* %3, metadata !76, metadata !DIExpression()), !dbg !79
  store i32 1, i32* %3, align 4, !dbg !79, !tbaa !39
  br label %5, !dbg !80

5:                                                ; preds = %13, %1
  %6 = load i32, i32* %2, align 4, !dbg !81, !tbaa !39
  %7 = add nsw i32 %6, -1, !dbg !81
  store i32 %7, i32* %2, align 4, !dbg !81, !tbaa !39
  %8 = icmp sgt i32 %6, 0, !dbg !82
  br i1 %8, label %9, label %14, !dbg !80

9:                                                ; preds = %5
  %10 = load i32, i32* %3, align 4, !dbg !83, !tbaa !39
  %11 = icmp ne i32 %10, 1, !dbg !85
  br i1 %11, label %12, label %13, !dbg !86

12:                                               ; preds = %9
  store i32 2, i32* %3, align 4, !dbg !87, !tbaa !39
  br label %13, !dbg !88

13:                                               ; preds = %12, %9
  br label %5, !dbg !80, !llvm.loop !89

14:                                               ; preds = %5
  %15 = load i32, i32* %3, align 4, !dbg !93, !tbaa !39
  %16 = bitcast i32* %3 to i8*, !dbg !94
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #5, !dbg !94
  ret i32 %15, !dbg !95
}

; Function Attrs: nounwind uwtable
define dso_local i32 @gcd(i32 noundef %0, i32 noundef %1) #0 !dbg !96 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, i32* %3, align 4, !tbaa !39
  call void @llvm.dbg.declare(metadata i32* %3, metadata !100, metadata !DIExpression()), !dbg !104
  store i32 %1, i32* %4, align 4, !tbaa !39
  call void @llvm.dbg.declare(metadata i32* %4, metadata !101, metadata !DIExpression()), !dbg !105
  br label %6, !dbg !106

6:                                                ; preds = %9, %2
  %7 = load i32, i32* %4, align 4, !dbg !107, !tbaa !39
  %8 = icmp ne i32 %7, 0, !dbg !106
  br i1 %8, label %9, label %17, !dbg !106

9:                                                ; preds = %6
  %10 = bitcast i32* %5 to i8*, !dbg !108
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %10) #5, !dbg !108
  call void @llvm.dbg.declare(metadata i32* %5, metadata !102, metadata !DIExpression()), !dbg !109
  %11 = load i32, i32* %3, align 4, !dbg !110, !tbaa !39
  %12 = load i32, i32* %4, align 4, !dbg !111, !tbaa !39
  %13 = srem i32 %11, %12, !dbg !112
  store i32 %13, i32* %5, align 4, !dbg !109, !tbaa !39
  %14 = load i32, i32* %4, align 4, !dbg !113, !tbaa !39
  store i32 %14, i32* %3, align 4, !dbg !114, !tbaa !39
  %15 = load i32, i32* %5, align 4, !dbg !115, !tbaa !39
  store i32 %15, i32* %4, align 4, !dbg !116, !tbaa !39
  %16 = bitcast i32* %5 to i8*, !dbg !117
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %16) #5, !dbg !117
  br label %6, !dbg !106, !llvm.loop !118

17:                                               ; preds = %6
  %18 = load i32, i32* %3, align 4, !dbg !119, !tbaa !39
  ret i32 %18, !dbg !120
}

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(i8* noundef %0) #0 !dbg !2 {
  %2 = alloca i8*, align 8
  %3 = alloca i32, align 4
  store i8* %0, i8** %2, align 8, !tbaa !121
  call void @llvm.dbg.declare(metadata i8** %2, metadata !13, metadata !DIExpression()), !dbg !123
  call void @llvm.dbg.declare(metadata i32* %3, metadata !14, metadata !DIExpression()), !dbg !124
  store i32 0, i32* %3, align 4, !dbg !124, !tbaa !39
  %4 = load i8*, i8** %2, align 8, !dbg !125, !tbaa !121
  %5 = getelementptr inbounds i8, i8* %4, i32 1, !dbg !125
  store i8* %5, i8** %2, align 8, !dbg !125, !tbaa !121
  %6 = load i8, i8* %4, align 1, !dbg !126, !tbaa !127
  %7 = sext i8 %6 to i32, !dbg !126
  %8 = sub nsw i32 %7, 48, !dbg !128
  %9 = sext i32 %8 to i64, !dbg !129
  %10 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %9, !dbg !129
  %11 = load i8*, i8** %10, align 8, !dbg !129, !tbaa !121
  br label %36, !dbg !130

12:                                               ; preds = %36
  call void @llvm.dbg.label(metadata !15), !dbg !131
  %13 = load i32, i32* %3, align 4, !dbg !132, !tbaa !39
  %14 = add nsw i32 %13, 1, !dbg !132
  store i32 %14, i32* %3, align 4, !dbg !132, !tbaa !39
  %15 = load i8*, i8** %2, align 8, !dbg !133, !tbaa !121
  %16 = getelementptr inbounds i8, i8* %15, i32 1, !dbg !133
  store i8* %16, i8** %2, align 8, !dbg !133, !tbaa !121
  %17 = load i8, i8* %15, align 1, !dbg !134, !tbaa !127
  %18 = sext i8 %17 to i32, !dbg !134
  %19 = sub nsw i32 %18, 48, !dbg !135
  %20 = sext i32 %19 to i64, !dbg !136
  %21 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %20, !dbg !136
  %22 = load i8*, i8** %21, align 8, !dbg !136, !tbaa !121
  br label %36, !dbg !137

23:                                               ; preds = %36
  call void @llvm.dbg.label(metadata !16), !dbg !138
  %24 = load i32, i32* %3, align 4, !dbg !139, !tbaa !39
  %25 = mul nsw i32 %24, 2, !dbg !139
  store i32 %25, i32* %3, align 4, !dbg !139, !tbaa !39
  %26 = load i8*, i8** %2, align 8, !dbg !140, !tbaa !121
  %27 = getelementptr inbounds i8, i8* %26, i32 1, !dbg !140
  store i8* %27, i8** %2, align 8, !dbg !140, !tbaa !121
  %28 = load i8, i8* %26, align 1, !dbg !141, !tbaa !127
  %29 = sext i8 %28 to i32, !dbg !141
  %30 = sub nsw i32 %29, 48, !dbg !142
  %31 = sext i32 %30 to i64, !dbg !143
  %32 = getelementptr inbounds [3 x i8*], [3 x i8*]* @interpret.handlers, i64 0, i64 %31, !dbg !143
  %33 = load i8*, i8** %32, align 8, !dbg !143, !tbaa !121
  br label %36, !dbg !144

34:                                               ; preds = %36
  call void @llvm.dbg.label(metadata !17), !dbg !145
  %35 = load i32, i32* %3, align 4, !dbg !146, !tbaa !39
  ret i32 %35, !dbg !147

36:                                               ; preds = %23, %12, %1
  %37 = phi i8* [ %11, %1 ], [ %22, %12 ], [ %33, %23 ]
  indirectbr i8* %37, [label %12, label %23, label %34]
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.label(metadata) #2

; Function Attrs: nounwind uwtable
define dso_local i32 @weighted(i32 noundef %0, ...) #0 !dbg !148 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca i8*, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !39
  call void @llvm.dbg.declare(metadata i32* %2, metadata !152, metadata !DIExpression()), !dbg !176
  %8 = bitcast [1 x %struct.__va_list_tag]* %3 to i8*, !dbg !177
  call void @llvm.lifetime.start.p0i8(i64 24, i8* %8) #5, !dbg !177
  call void @llvm.dbg.declare(metadata [1 x %struct.__va_list_tag]* %3, metadata !153, metadata !DIExpression()), !dbg !178
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !179
  %10 = bitcast %struct.__va_list_tag* %9 to i8*, !dbg !179
  call void @llvm.va_start(i8* %10), !dbg !179
  %11 = load i32, i32* %2, align 4, !dbg !180, !tbaa !39
  %12 = zext i32 %11 to i64, !dbg !181
  %13 = call i8* @llvm.stacksave(), !dbg !181
  store i8* %13, i8** %4, align 8, !dbg !181
  %14 = alloca i32, i64 %12, align 16, !dbg !181
  store i64 %12, i64* %5, align 8, !dbg !181
  call void @llvm.dbg.declare(metadata i64* %5, metadata !167, metadata !DIExpression()), !dbg !182
  call void @llvm.dbg.declare(metadata i32* %14, metadata !169, metadata !DIExpression()), !dbg !183
  %15 = bitcast i32* %6 to i8*, !dbg !181
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %15) #5, !dbg !181
  call void @llvm.dbg.declare(metadata i32* %6, metadata !173, metadata !DIExpression()), !dbg !184
  store i32 0, i32* %6, align 4, !dbg !184, !tbaa !39
  %16 = bitcast i32* %7 to i8*, !dbg !185
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %16) #5, !dbg !185
  call void @llvm.dbg.declare(metadata i32* %7, metadata !174, metadata !DIExpression()), !dbg !186
  store i32 0, i32* %7, align 4, !dbg !186, !tbaa !39
  br label %17, !dbg !185

17:                                               ; preds = %45, %1
  %18 = load i32, i32* %7, align 4, !dbg !187, !tbaa !39
  %19 = load i32, i32* %2, align 4, !dbg !189, !tbaa !39
  %20 = icmp slt i32 %18, %19, !dbg !190
  br i1 %20, label %23, label %21, !dbg !191

21:                                               ; preds = %17
  %22 = bitcast i32* %7 to i8*, !dbg !192
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %22) #5, !dbg !192
  br label %48

23:                                               ; preds = %17
  %24 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !193
  %25 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 0, !dbg !193
  %26 = load i32, i32* %25, align 16, !dbg !193
  %27 = icmp ule i32 %26, 40, !dbg !193
  br i1 %27, label %28, label %34, !dbg !193

28:                                               ; preds = %23
  %29 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 3, !dbg !193
  %30 = load i8*, i8** %29, align 16, !dbg !193
  %31 = getelementptr i8, i8* %30, i32 %26, !dbg !193
  %32 = bitcast i8* %31 to i32*, !dbg !193
  %33 = add i32 %26, 8, !dbg !193
  store i32 %33, i32* %25, align 16, !dbg !193
  br label %39, !dbg !193

34:                                               ; preds = %23
  %35 = getelementptr inbounds %struct.__va_list_tag, %struct.__va_list_tag* %24, i32 0, i32 2, !dbg !193
  %36 = load i8*, i8** %35, align 8, !dbg !193
  %37 = bitcast i8* %36 to i32*, !dbg !193
  %38 = getelementptr i8, i8* %36, i32 8, !dbg !193
  store i8* %38, i8** %35, align 8, !dbg !193
  br label %39, !dbg !193

39:                                               ; preds = %34, %28
  %40 = phi i32* [ %32, %28 ], [ %37, %34 ], !dbg !193
  %41 = load i32, i32* %40, align 4, !dbg !193
  %42 = load i32, i32* %7, align 4, !dbg !194, !tbaa !39
  %43 = sext i32 %42 to i64, !dbg !195
  %44 = getelementptr inbounds i32, i32* %14, i64 %43, !dbg !195
  store i32 %41, i32* %44, align 4, !dbg !196, !tbaa !39
  br label %45, !dbg !195

45:                                               ; preds = %39
  %46 = load i32, i32* %7, align 4, !dbg !197, !tbaa !39
  %47 = add nsw i32 %46, 1, !dbg !197
  store i32 %47, i32* %7, align 4, !dbg !197, !tbaa !39
  br label %17, !dbg !192, !llvm.loop !198

48:                                               ; preds = %21
  %49 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %3, i64 0, i64 0, !dbg !200
  %50 = bitcast %struct.__va_list_tag* %49 to i8*, !dbg !200
  call void @llvm.va_end(i8* %50), !dbg !200
  br label %51, !dbg !201

51:                                               ; preds = %55, %48
  %52 = load i32, i32* %2, align 4, !dbg !202, !tbaa !39
  %53 = add nsw i32 %52, -1, !dbg !202
  store i32 %53, i32* %2, align 4, !dbg !202, !tbaa !39
  %54 = icmp ne i32 %52, 0, !dbg !201
  br i1 %54, label %55, label %65, !dbg !201

55:                                               ; preds = %51
  %56 = load i32, i32* %2, align 4, !dbg !203, !tbaa !39
  %57 = sext i32 %56 to i64, !dbg !204
  %58 = getelementptr inbounds i32, i32* %14, i64 %57, !dbg !204
  %59 = load i32, i32* %58, align 4, !dbg !204, !tbaa !39
  %60 = load i32, i32* %2, align 4, !dbg !205, !tbaa !39
  %61 = add nsw i32 %60, 1, !dbg !206
  %62 = mul nsw i32 %59, %61, !dbg !207
  %63 = load i32, i32* %6, align 4, !dbg !208, !tbaa !39
  %64 = add nsw i32 %63, %62, !dbg !208
  store i32 %64, i32* %6, align 4, !dbg !208, !tbaa !39
  br label %51, !dbg !201, !llvm.loop !209

65:                                               ; preds = %51
  %66 = load i32, i32* %6, align 4, !dbg !211, !tbaa !39
  %67 = bitcast i32* %6 to i8*, !dbg !212
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %67) #5, !dbg !212
  %68 = load i8*, i8** %4, align 8, !dbg !212
  call void @llvm.stackrestore(i8* %68), !dbg !212
  %69 = bitcast [1 x %struct.__va_list_tag]* %3 to i8*, !dbg !212
  call void @llvm.lifetime.end.p0i8(i64 24, i8* %69) #5, !dbg !212
  ret i32 %66, !dbg !212
}

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #4

; Function Attrs: nofree nosync nounwind willreturn
declare i8* @llvm.stacksave() #4

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #4

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.stackrestore(i8*) #4

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !213 {
  %1 = alloca i32, align 4
  store i32 0, i32* %1, align 4
  %2 = call i32 @answer(), !dbg !215
  %3 = call i32 @chosen(), !dbg !216
  %4 = call i32 @steady(i32 noundef 5), !dbg !217
  %5 = call i32 @gcd(i32 noundef 1071, i32 noundef 462), !dbg !218
  %6 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([13 x i8], [13 x i8]* @.str.1, i64 0, i64 0), i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5), !dbg !219
  %7 = call i32 @interpret(i8* noundef getelementptr inbounds ([8 x i8], [8 x i8]* @.str.3, i64 0, i64 0)), !dbg !220
  %8 = call i32 (i32, ...) @weighted(i32 noundef 3, i32 noundef 5, i32 noundef 7, i32 noundef 9), !dbg !221
  %9 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([7 x i8], [7 x i8]* @.str.2, i64 0, i64 0), i32 noundef %7, i32 noundef %8), !dbg !222
  ret i32 0, !dbg !223
}

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }
attributes #2 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #3 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nosync nounwind willreturn }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!24, !25, !26, !27, !28, !29}
!llvm.ident = !{!30}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "handlers", scope: !2, file: !3, line: 37, type: !18, isLocal: true, isDefinition: true)
!2 = distinct !DISubprogram(name: "interpret", scope: !3, file: !3, line: 36, type: !4, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !12)
!3 = !DIFile(filename: "control.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbc1a6439f7c8c8b004bc142bd468f88")
!4 = !DISubroutineType(types: !5)
!5 = !{!6, !7}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!8 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !9)
!9 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!10 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !11, splitDebugInlining: false, nameTableKind: None)
!11 = !{!0}
!12 = !{!13, !14, !15, !16, !17}
!13 = !DILocalVariable(name: "code", arg: 1, scope: !2, file: !3, line: 36, type: !7)
!14 = !DILocalVariable(name: "value", scope: !2, file: !3, line: 38, type: !6)
!15 = !DILabel(scope: !2, name: "increment", file: !3, line: 40)
!16 = !DILabel(scope: !2, name: "twice", file: !3, line: 43)
!17 = !DILabel(scope: !2, name: "stop", file: !3, line: 46)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 192, elements: !22)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!22 = !{!23}
!23 = !DISubrange(count: 3)
!24 = !{i32 7, !"Dwarf Version", i32 5}
!25 = !{i32 2, !"Debug Info Version", i32 3}
!26 = !{i32 1, !"wchar_size", i32 4}
!27 = !{i32 7, !"PIC Level", i32 2}
!28 = !{i32 7, !"PIE Level", i32 2}
!29 = !{i32 7, !"uwtable", i32 1}
!30 = !{!"Debian clang version 14.0.6"}
!31 = distinct !DISubprogram(name: "answer", scope: !3, file: !3, line: 4, type: !32, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !34)
!32 = !DISubroutineType(types: !33)
!33 = !{!6}
!34 = !{!35, !36}
!35 = !DILocalVariable(name: "six", scope: !31, file: !3, line: 5, type: !6)
!36 = !DILocalVariable(name: "seven", scope: !31, file: !3, line: 5, type: !6)
!37 = !DILocation(line: 5, column: 3, scope: !31)
!38 = !DILocation(line: 5, column: 7, scope: !31)
!39 = !{!40, !40, i64 0}
!40 = !{!"int", !41, i64 0}
!41 = !{!"omnipotent char", !42, i64 0}
!42 = !{!"Simple C/C++ TBAA"}
!43 = !DILocation(line: 5, column: 16, scope: !31)
!44 = !DILocation(line: 5, column: 24, scope: !31)
!45 = !DILocation(line: 5, column: 28, scope: !31)
!46 = !DILocation(line: 6, column: 7, scope: !47)
!47 = distinct !DILexicalBlock(scope: !31, file: !3, line: 6, column: 7)
!48 = !DILocation(line: 6, column: 13, scope: !47)
!49 = !DILocation(line: 6, column: 11, scope: !47)
!50 = !DILocation(line: 6, column: 7, scope: !31)
!51 = !DILocation(line: 6, column: 20, scope: !47)
!52 = !DILocation(line: 7, column: 10, scope: !31)
!53 = !DILocation(line: 7, column: 16, scope: !31)
!54 = !DILocation(line: 7, column: 14, scope: !31)
!55 = !DILocation(line: 8, column: 1, scope: !31)
!56 = !DILocation(line: 7, column: 3, scope: !31)
!57 = distinct !DISubprogram(name: "chosen", scope: !3, file: !3, line: 10, type: !32, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !58)
!58 = !{!59}
!59 = !DILocalVariable(name: "key", scope: !57, file: !3, line: 11, type: !6)
!60 = !DILocation(line: 11, column: 3, scope: !57)
!61 = !DILocation(line: 11, column: 7, scope: !57)
!62 = !DILocation(line: 12, column: 11, scope: !57)
!63 = !DILocation(line: 12, column: 15, scope: !57)
!64 = !DILocation(line: 12, column: 3, scope: !57)
!65 = !DILocation(line: 13, column: 11, scope: !66)
!66 = distinct !DILexicalBlock(scope: !57, file: !3, line: 12, column: 20)
!67 = !DILocation(line: 14, column: 11, scope: !66)
!68 = !DILocation(line: 15, column: 19, scope: !66)
!69 = !DILocation(line: 15, column: 12, scope: !66)
!70 = !DILocation(line: 17, column: 1, scope: !57)
!71 = distinct !DISubprogram(name: "steady", scope: !3, file: !3, line: 20, type: !72, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !74)
!72 = !DISubroutineType(types: !73)
!73 = !{!6, !6}
!74 = !{!75, !76}
!75 = !DILocalVariable(name: "rounds", arg: 1, scope: !71, file: !3, line: 20, type: !6)
!76 = !DILocalVariable(name: "step", scope: !71, file: !3, line: 21, type: !6)
!77 = !DILocation(line: 20, column: 16, scope: !71)
!78 = !DILocation(line: 21, column: 3, scope: !71)
!79 = !DILocation(line: 21, column: 7, scope: !71)
!80 = !DILocation(line: 22, column: 3, scope: !71)
!81 = !DILocation(line: 22, column: 16, scope: !71)
!82 = !DILocation(line: 22, column: 19, scope: !71)
!83 = !DILocation(line: 23, column: 9, scope: !84)
!84 = distinct !DILexicalBlock(scope: !71, file: !3, line: 23, column: 9)
!85 = !DILocation(line: 23, column: 14, scope: !84)
!86 = !DILocation(line: 23, column: 9, scope: !71)
!87 = !DILocation(line: 23, column: 25, scope: !84)
!88 = !DILocation(line: 23, column: 20, scope: !84)
!89 = distinct !{!89, !80, !90, !91, !92}
!90 = !DILocation(line: 23, column: 27, scope: !71)
!91 = !{!"llvm.loop.mustprogress"}
!92 = !{!"llvm.loop.unroll.disable"}
!93 = !DILocation(line: 24, column: 10, scope: !71)
!94 = !DILocation(line: 25, column: 1, scope: !71)
!95 = !DILocation(line: 24, column: 3, scope: !71)
!96 = distinct !DISubprogram(name: "gcd", scope: !3, file: !3, line: 27, type: !97, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !99)
!97 = !DISubroutineType(types: !98)
!98 = !{!6, !6, !6}
!99 = !{!100, !101, !102}
!100 = !DILocalVariable(name: "a", arg: 1, scope: !96, file: !3, line: 27, type: !6)
!101 = !DILocalVariable(name: "b", arg: 2, scope: !96, file: !3, line: 27, type: !6)
!102 = !DILocalVariable(name: "rest", scope: !103, file: !3, line: 29, type: !6)
!103 = distinct !DILexicalBlock(scope: !96, file: !3, line: 28, column: 13)
!104 = !DILocation(line: 27, column: 13, scope: !96)
!105 = !DILocation(line: 27, column: 20, scope: !96)
!106 = !DILocation(line: 28, column: 3, scope: !96)
!107 = !DILocation(line: 28, column: 10, scope: !96)
!108 = !DILocation(line: 29, column: 5, scope: !103)
!109 = !DILocation(line: 29, column: 9, scope: !103)
!110 = !DILocation(line: 29, column: 16, scope: !103)
!111 = !DILocation(line: 29, column: 20, scope: !103)
!112 = !DILocation(line: 29, column: 18, scope: !103)
!113 = !DILocation(line: 30, column: 9, scope: !103)
!114 = !DILocation(line: 30, column: 7, scope: !103)
!115 = !DILocation(line: 31, column: 9, scope: !103)
!116 = !DILocation(line: 31, column: 7, scope: !103)
!117 = !DILocation(line: 32, column: 3, scope: !96)
!118 = distinct !{!118, !106, !117, !91, !92}
!119 = !DILocation(line: 33, column: 10, scope: !96)
!120 = !DILocation(line: 33, column: 3, scope: !96)
!121 = !{!122, !122, i64 0}
!122 = !{!"any pointer", !41, i64 0}
!123 = !DILocation(line: 36, column: 27, scope: !2)
!124 = !DILocation(line: 38, column: 7, scope: !2)
!125 = !DILocation(line: 39, column: 23, scope: !2)
!126 = !DILocation(line: 39, column: 18, scope: !2)
!127 = !{!41, !41, i64 0}
!128 = !DILocation(line: 39, column: 26, scope: !2)
!129 = !DILocation(line: 39, column: 9, scope: !2)
!130 = !DILocation(line: 39, column: 3, scope: !2)
!131 = !DILocation(line: 40, column: 1, scope: !2)
!132 = !DILocation(line: 41, column: 9, scope: !2)
!133 = !DILocation(line: 42, column: 23, scope: !2)
!134 = !DILocation(line: 42, column: 18, scope: !2)
!135 = !DILocation(line: 42, column: 26, scope: !2)
!136 = !DILocation(line: 42, column: 9, scope: !2)
!137 = !DILocation(line: 42, column: 3, scope: !2)
!138 = !DILocation(line: 43, column: 1, scope: !2)
!139 = !DILocation(line: 44, column: 9, scope: !2)
!140 = !DILocation(line: 45, column: 23, scope: !2)
!141 = !DILocation(line: 45, column: 18, scope: !2)
!142 = !DILocation(line: 45, column: 26, scope: !2)
!143 = !DILocation(line: 45, column: 9, scope: !2)
!144 = !DILocation(line: 45, column: 3, scope: !2)
!145 = !DILocation(line: 46, column: 1, scope: !2)
!146 = !DILocation(line: 47, column: 10, scope: !2)
!147 = !DILocation(line: 47, column: 3, scope: !2)
!148 = distinct !DISubprogram(name: "weighted", scope: !3, file: !3, line: 50, type: !149, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !151)
!149 = !DISubroutineType(types: !150)
!150 = !{!6, !6, null}
!151 = !{!152, !153, !167, !169, !173, !174}
!152 = !DILocalVariable(name: "count", arg: 1, scope: !148, file: !3, line: 50, type: !6)
!153 = !DILocalVariable(name: "args", scope: !148, file: !3, line: 51, type: !154)
!154 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !155, baseType: !156)
!155 = !DIFile(filename: "control.c", directory: ".")
!156 = !DICompositeType(tag: DW_TAG_array_type, baseType: !157, size: 192, elements: !165)
!157 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !158)
!158 = !{!159, !161, !162, !164}
!159 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !157, file: !155, line: 51, baseType: !160, size: 32)
!160 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!161 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !157, file: !155, line: 51, baseType: !160, size: 32, offset: 32)
!162 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !157, file: !155, line: 51, baseType: !163, size: 64, offset: 64)
!163 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!164 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !157, file: !155, line: 51, baseType: !163, size: 64, offset: 128)
!165 = !{!166}
!166 = !DISubrange(count: 1)
!167 = !DILocalVariable(name: "__vla_expr0", scope: !148, type: !168, flags: DIFlagArtificial)
!168 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!169 = !DILocalVariable(name: "values", scope: !148, file: !3, line: 53, type: !170)
!170 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !171)
!171 = !{!172}
!172 = !DISubrange(count: !167)
!173 = !DILocalVariable(name: "total", scope: !148, file: !3, line: 53, type: !6)
!174 = !DILocalVariable(name: "i", scope: !175, file: !3, line: 54, type: !6)
!175 = distinct !DILexicalBlock(scope: !148, file: !3, line: 54, column: 3)
!176 = !DILocation(line: 50, column: 18, scope: !148)
!177 = !DILocation(line: 51, column: 3, scope: !148)
!178 = !DILocation(line: 51, column: 21, scope: !148)
!179 = !DILocation(line: 52, column: 3, scope: !148)
!180 = !DILocation(line: 53, column: 14, scope: !148)
!181 = !DILocation(line: 53, column: 3, scope: !148)
!182 = !DILocation(line: 0, scope: !148)
!183 = !DILocation(line: 53, column: 7, scope: !148)
!184 = !DILocation(line: 53, column: 22, scope: !148)
!185 = !DILocation(line: 54, column: 8, scope: !175)
!186 = !DILocation(line: 54, column: 12, scope: !175)
!187 = !DILocation(line: 54, column: 19, scope: !188)
!188 = distinct !DILexicalBlock(scope: !175, file: !3, line: 54, column: 3)
!189 = !DILocation(line: 54, column: 23, scope: !188)
!190 = !DILocation(line: 54, column: 21, scope: !188)
!191 = !DILocation(line: 54, column: 3, scope: !175)
!192 = !DILocation(line: 54, column: 3, scope: !188)
!193 = !DILocation(line: 54, column: 47, scope: !188)
!194 = !DILocation(line: 54, column: 42, scope: !188)
!195 = !DILocation(line: 54, column: 35, scope: !188)
!196 = !DILocation(line: 54, column: 45, scope: !188)
!197 = !DILocation(line: 54, column: 31, scope: !188)
!198 = distinct !{!198, !191, !199, !91, !92}
!199 = !DILocation(line: 54, column: 73, scope: !175)
!200 = !DILocation(line: 55, column: 3, scope: !148)
!201 = !DILocation(line: 56, column: 3, scope: !148)
!202 = !DILocation(line: 56, column: 15, scope: !148)
!203 = !DILocation(line: 56, column: 35, scope: !148)
!204 = !DILocation(line: 56, column: 28, scope: !148)
!205 = !DILocation(line: 56, column: 45, scope: !148)
!206 = !DILocation(line: 56, column: 51, scope: !148)
!207 = !DILocation(line: 56, column: 42, scope: !148)
!208 = !DILocation(line: 56, column: 25, scope: !148)
!209 = distinct !{!209, !201, !210, !91, !92}
!210 = !DILocation(line: 56, column: 54, scope: !148)
!211 = !DILocation(line: 57, column: 10, scope: !148)
!212 = !DILocation(line: 58, column: 1, scope: !148)
!213 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 60, type: !32, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !10, retainedNodes: !214)
!214 = !{}
!215 = !DILocation(line: 61, column: 27, scope: !213)
!216 = !DILocation(line: 61, column: 37, scope: !213)
!217 = !DILocation(line: 61, column: 47, scope: !213)
!218 = !DILocation(line: 61, column: 58, scope: !213)
!219 = !DILocation(line: 61, column: 3, scope: !213)
!220 = !DILocation(line: 62, column: 21, scope: !213)
!221 = !DILocation(line: 62, column: 43, scope: !213)
!222 = !DILocation(line: 62, column: 3, scope: !213)
!223 = !DILocation(line: 63, column: 3, scope: !213)
