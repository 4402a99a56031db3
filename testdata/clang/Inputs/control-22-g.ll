; ModuleID = 'control.c'
source_filename = "control.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [13 x i8] c"unreachable\0A\00", align 1, !dbg !0
@interpret.handlers = internal constant [3 x ptr] [ptr blockaddress(@interpret, %12), ptr blockaddress(@interpret, %23), ptr blockaddress(@interpret, %34)], align 16, !dbg !7
@.str.1 = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1, !dbg !17
@.str.2 = private unnamed_addr constant [7 x i8] c"%d %d\0A\00", align 1, !dbg !19
@.str.3 = private unnamed_addr constant [8 x i8] c"0101102\00", align 1, !dbg !24

; Function Attrs: nounwind uwtable
define dso_local i32 @answer() #0 !dbg !52 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !58
    #dbg_declare(ptr %1, !56, !DIExpression(), !59)
  store i32 6, ptr %1, align 4, !dbg !60, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !58
    #dbg_declare(ptr %2, !57, !DIExpression(), !61)
  %3 = load i32, ptr %1, align 4, !dbg !62, !tbaa !48
  %4 = add nsw i32 %3, 1, !dbg !63
  store i32 %4, ptr %2, align 4, !dbg !64, !tbaa !48
  %5 = load i32, ptr %1, align 4, !dbg !65, !tbaa !48
  %6 = load i32, ptr %2, align 4, !dbg !67, !tbaa !48
  %7 = icmp sgt i32 %5, %6, !dbg !68
  br i1 %7, label %8, label %10, !dbg !69

8:                                                ; preds = %0
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str), !dbg !70
  br label %10, !dbg !70

10:                                               ; preds = %8, %0
  %11 = load i32, ptr %1, align 4, !dbg !71, !tbaa !48
  %12 = load i32, ptr %2, align 4, !dbg !72, !tbaa !48
  %13 = mul nsw i32 %11, %12, !dbg !73
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !74
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !74
  ret i32 %13, !dbg !75
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare !dbg !76 i32 @printf(ptr noundef, ...) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local i32 @chosen() #0 !dbg !79 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !82
    #dbg_declare(ptr %2, !81, !DIExpression(), !83)
  store i32 2, ptr %2, align 4, !dbg !84, !tbaa !48
  %4 = load i32, ptr %2, align 4, !dbg !85, !tbaa !48
  %5 = add nsw i32 %4, 1, !dbg !86
  switch i32 %5, label %8 [
    i32 1, label %6
    i32 3, label %7
  ], !dbg !87

6:                                                ; preds = %0
  store i32 10, ptr %1, align 4, !dbg !88
  store i32 1, ptr %3, align 4
  br label %10, !dbg !88

7:                                                ; preds = %0
  store i32 30, ptr %1, align 4, !dbg !90
  store i32 1, ptr %3, align 4
  br label %10, !dbg !90

8:                                                ; preds = %0
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str), !dbg !91
  store i32 %9, ptr %1, align 4, !dbg !92
  store i32 1, ptr %3, align 4
  br label %10, !dbg !92

10:                                               ; preds = %8, %7, %6
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !93
  %11 = load i32, ptr %1, align 4, !dbg !94
  ret i32 %11, !dbg !95
}

; Function Attrs: nounwind uwtable
define dso_local i32 @steady(i32 noundef %0) #0 !dbg !96 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !48
    #dbg_declare(ptr %2, !100, !DIExpression(), !102)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !103
    #dbg_declare(ptr %3, !101, !DIExpression(), !104)
  store i32 1, ptr %3, align 4, !dbg !105, !tbaa !48
  br label %4, !dbg !106

4:                                                ; preds = %12, %1
  %5 = load i32, ptr %2, align 4, !dbg !107, !tbaa !48
  %6 = add nsw i32 %5, -1, !dbg !108
  store i32 %6, ptr %2, align 4, !dbg !109, !tbaa !48
  %7 = icmp sgt i32 %5, 0, !dbg !110
  br i1 %7, label %8, label %13, !dbg !111

8:                                                ; preds = %4
  %9 = load i32, ptr %3, align 4, !dbg !112, !tbaa !48
  %10 = icmp ne i32 %9, 1, !dbg !114
  br i1 %10, label %11, label %12, !dbg !115

11:                                               ; preds = %8
  store i32 2, ptr %3, align 4, !dbg !116, !tbaa !48
  br label %12, !dbg !117

12:                                               ; preds = %11, %8
  br label %4, !dbg !106, !llvm.loop !118

13:                                               ; preds = %4
  %14 = load i32, ptr %3, align 4, !dbg !122, !tbaa !48
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !123
  ret i32 %14, !dbg !124
}

; Function Attrs: nounwind uwtable
define dso_local i32 @gcd(i32 noundef %0, i32 noundef %1) #0 !dbg !125 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !48
    #dbg_declare(ptr %3, !129, !DIExpression(), !133)
  store i32 %1, ptr %4, align 4, !tbaa !48
    #dbg_declare(ptr %4, !130, !DIExpression(), !134)
  br label %6, !dbg !135

6:                                                ; preds = %9, %2
  %7 = load i32, ptr %4, align 4, !dbg !136, !tbaa !48
  %8 = icmp ne i32 %7, 0, !dbg !137
  br i1 %8, label %9, label %15, !dbg !138

9:                                                ; preds = %6
  call void @llvm.lifetime.start.p0(ptr %5) #4, !dbg !139
    #dbg_declare(ptr %5, !131, !DIExpression(), !140)
  %10 = load i32, ptr %3, align 4, !dbg !141, !tbaa !48
  %11 = load i32, ptr %4, align 4, !dbg !142, !tbaa !48
  %12 = srem i32 %10, %11, !dbg !143
  store i32 %12, ptr %5, align 4, !dbg !144, !tbaa !48
  %13 = load i32, ptr %4, align 4, !dbg !145, !tbaa !48
  store i32 %13, ptr %3, align 4, !dbg !146, !tbaa !48
  %14 = load i32, ptr %5, align 4, !dbg !147, !tbaa !48
  store i32 %14, ptr %4, align 4, !dbg !148, !tbaa !48
  call void @llvm.lifetime.end.p0(ptr %5) #4, !dbg !149
  br label %6, !dbg !135, !llvm.loop !150

15:                                               ; preds = %6
  %16 = load i32, ptr %3, align 4, !dbg !151, !tbaa !48
  ret i32 %16, !dbg !152
}

; Function Attrs: nounwind uwtable
define dso_local i32 @interpret(ptr noundef %0) #0 !dbg !9 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !153
    #dbg_declare(ptr %2, !30, !DIExpression(), !156)
    #dbg_declare(ptr %3, !31, !DIExpression(), !157)
  store i32 0, ptr %3, align 4, !dbg !158, !tbaa !48
  %4 = load ptr, ptr %2, align 8, !dbg !159, !tbaa !153
  %5 = getelementptr inbounds nuw i8, ptr %4, i32 1, !dbg !160
  store ptr %5, ptr %2, align 8, !dbg !161, !tbaa !153
  %6 = load i8, ptr %4, align 1, !dbg !162, !tbaa !163
  %7 = sext i8 %6 to i32, !dbg !162
  %8 = sub nsw i32 %7, 48, !dbg !164
  %9 = sext i32 %8 to i64, !dbg !165
  %10 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %9, !dbg !165
  %11 = load ptr, ptr %10, align 8, !dbg !165, !tbaa !166
  br label %36, !dbg !167

12:                                               ; preds = %36
    #dbg_label(!32, !168)
  %13 = load i32, ptr %3, align 4, !dbg !169, !tbaa !48
  %14 = add nsw i32 %13, 1, !dbg !170
  store i32 %14, ptr %3, align 4, !dbg !171, !tbaa !48
  %15 = load ptr, ptr %2, align 8, !dbg !172, !tbaa !153
  %16 = getelementptr inbounds nuw i8, ptr %15, i32 1, !dbg !173
  store ptr %16, ptr %2, align 8, !dbg !174, !tbaa !153
  %17 = load i8, ptr %15, align 1, !dbg !175, !tbaa !163
  %18 = sext i8 %17 to i32, !dbg !175
  %19 = sub nsw i32 %18, 48, !dbg !176
  %20 = sext i32 %19 to i64, !dbg !177
  %21 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %20, !dbg !177
  %22 = load ptr, ptr %21, align 8, !dbg !177, !tbaa !166
  br label %36, !dbg !178

23:                                               ; preds = %36
    #dbg_label(!33, !179)
  %24 = load i32, ptr %3, align 4, !dbg !180, !tbaa !48
  %25 = mul nsw i32 %24, 2, !dbg !181
  store i32 %25, ptr %3, align 4, !dbg !182, !tbaa !48
  %26 = load ptr, ptr %2, align 8, !dbg !183, !tbaa !153
  %27 = getelementptr inbounds nuw i8, ptr %26, i32 1, !dbg !184
  store ptr %27, ptr %2, align 8, !dbg !185, !tbaa !153
  %28 = load i8, ptr %26, align 1, !dbg !186, !tbaa !163
  %29 = sext i8 %28 to i32, !dbg !186
  %30 = sub nsw i32 %29, 48, !dbg !187
  %31 = sext i32 %30 to i64, !dbg !188
  %32 = getelementptr inbounds [3 x ptr], ptr @interpret.handlers, i64 0, i64 %31, !dbg !188
  %33 = load ptr, ptr %32, align 8, !dbg !188, !tbaa !166
  br label %36, !dbg !189

34:                                               ; preds = %36
    #dbg_label(!34, !190)
  %35 = load i32, ptr %3, align 4, !dbg !191, !tbaa !48
  ret i32 %35, !dbg !192

36:                                               ; preds = %23, %12, %1
  %37 = phi ptr [ %11, %1 ], [ %22, %12 ], [ %33, %23 ]
  indirectbr ptr %37, [label %12, label %23, label %34]
}

; Function Attrs: nounwind uwtable
define dso_local i32 @weighted(i32 noundef %0, ...) #0 !dbg !193 {
  %2 = alloca i32, align 4
  %3 = alloca [1 x %struct.__va_list_tag], align 16
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !48
    #dbg_declare(ptr %2, !197, !DIExpression(), !220)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !221
    #dbg_declare(ptr %3, !198, !DIExpression(), !222)
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !223
  call void @llvm.va_start.p0(ptr %8), !dbg !223
  %9 = load i32, ptr %2, align 4, !dbg !224, !tbaa !48
  %10 = zext i32 %9 to i64, !dbg !225
  %11 = call ptr @llvm.stacksave.p0(), !dbg !225
  store ptr %11, ptr %4, align 8, !dbg !225
  %12 = alloca i32, i64 %10, align 16, !dbg !225
  store i64 %10, ptr %5, align 8, !dbg !225
    #dbg_declare(ptr %5, !211, !DIExpression(), !226)
    #dbg_declare(ptr %12, !213, !DIExpression(), !227)
  call void @llvm.lifetime.start.p0(ptr %6) #4, !dbg !225
    #dbg_declare(ptr %6, !217, !DIExpression(), !228)
  store i32 0, ptr %6, align 4, !dbg !229, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr %7) #4, !dbg !230
    #dbg_declare(ptr %7, !218, !DIExpression(), !231)
  store i32 0, ptr %7, align 4, !dbg !232, !tbaa !48
  br label %13, !dbg !230

13:                                               ; preds = %38, %1
  %14 = load i32, ptr %7, align 4, !dbg !233, !tbaa !48
  %15 = load i32, ptr %2, align 4, !dbg !235, !tbaa !48
  %16 = icmp slt i32 %14, %15, !dbg !236
  br i1 %16, label %18, label %17, !dbg !237

17:                                               ; preds = %13
  call void @llvm.lifetime.end.p0(ptr %7) #4, !dbg !238
  br label %41

18:                                               ; preds = %13
  %19 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !239
  %20 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %19, i32 0, i32 0, !dbg !239
  %21 = load i32, ptr %20, align 16, !dbg !239
  %22 = icmp ule i32 %21, 40, !dbg !239
  br i1 %22, label %23, label %28, !dbg !239

23:                                               ; preds = %18
  %24 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %19, i32 0, i32 3, !dbg !239
  %25 = load ptr, ptr %24, align 16, !dbg !239
  %26 = getelementptr i8, ptr %25, i32 %21, !dbg !239
  %27 = add i32 %21, 8, !dbg !239
  store i32 %27, ptr %20, align 16, !dbg !239
  br label %32, !dbg !239

28:                                               ; preds = %18
  %29 = getelementptr inbounds nuw %struct.__va_list_tag, ptr %19, i32 0, i32 2, !dbg !239
  %30 = load ptr, ptr %29, align 8, !dbg !239
  %31 = getelementptr i8, ptr %30, i32 8, !dbg !239
  store ptr %31, ptr %29, align 8, !dbg !239
  br label %32, !dbg !239

32:                                               ; preds = %28, %23
  %33 = phi ptr [ %26, %23 ], [ %30, %28 ], !dbg !239
  %34 = load i32, ptr %33, align 4, !dbg !240, !tbaa !48
  %35 = load i32, ptr %7, align 4, !dbg !241, !tbaa !48
  %36 = sext i32 %35 to i64, !dbg !242
  %37 = getelementptr inbounds i32, ptr %12, i64 %36, !dbg !242
  store i32 %34, ptr %37, align 4, !dbg !243, !tbaa !48
  br label %38, !dbg !244

38:                                               ; preds = %32
  %39 = load i32, ptr %7, align 4, !dbg !245, !tbaa !48
  %40 = add nsw i32 %39, 1, !dbg !246
  store i32 %40, ptr %7, align 4, !dbg !247, !tbaa !48
  br label %13, !dbg !238, !llvm.loop !248

41:                                               ; preds = %17
  %42 = getelementptr inbounds [1 x %struct.__va_list_tag], ptr %3, i64 0, i64 0, !dbg !251
  call void @llvm.va_end.p0(ptr %42), !dbg !251
  br label %43, !dbg !252

43:                                               ; preds = %47, %41
  %44 = load i32, ptr %2, align 4, !dbg !253, !tbaa !48
  %45 = add nsw i32 %44, -1, !dbg !254
  store i32 %45, ptr %2, align 4, !dbg !255, !tbaa !48
  %46 = icmp ne i32 %44, 0, !dbg !256
  br i1 %46, label %47, label %57, !dbg !257

47:                                               ; preds = %43
  %48 = load i32, ptr %2, align 4, !dbg !258, !tbaa !48
  %49 = sext i32 %48 to i64, !dbg !259
  %50 = getelementptr inbounds i32, ptr %12, i64 %49, !dbg !259
  %51 = load i32, ptr %50, align 4, !dbg !259, !tbaa !48
  %52 = load i32, ptr %2, align 4, !dbg !260, !tbaa !48
  %53 = add nsw i32 %52, 1, !dbg !261
  %54 = mul nsw i32 %51, %53, !dbg !262
  %55 = load i32, ptr %6, align 4, !dbg !263, !tbaa !48
  %56 = add nsw i32 %55, %54, !dbg !264
  store i32 %56, ptr %6, align 4, !dbg !265, !tbaa !48
  br label %43, !dbg !252, !llvm.loop !266

57:                                               ; preds = %43
  %58 = load i32, ptr %6, align 4, !dbg !268, !tbaa !48
  call void @llvm.lifetime.end.p0(ptr %6) #4, !dbg !269
  %59 = load ptr, ptr %4, align 8, !dbg !269
  call void @llvm.stackrestore.p0(ptr %59), !dbg !269
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !269
  ret i32 %58, !dbg !270
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #3

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !271 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  %2 = call i32 @answer(), !dbg !272
  %3 = call i32 @chosen(), !dbg !273
  %4 = call i32 @steady(i32 noundef 5), !dbg !274
  %5 = call i32 @gcd(i32 noundef 1071, i32 noundef 462), !dbg !275
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5), !dbg !276
  %7 = call i32 @interpret(ptr noundef @.str.3), !dbg !277
  %8 = call i32 (i32, ...) @weighted(i32 noundef 3, i32 noundef 5, i32 noundef 7, i32 noundef 9), !dbg !278
  %9 = call i32 (ptr, ...) @printf(ptr noundef @.str.2, i32 noundef %7, i32 noundef %8), !dbg !279
  ret i32 0, !dbg !280
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nosync nounwind willreturn }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!15}
!llvm.module.flags = !{!41, !42, !43, !44, !45, !46}
!llvm.ident = !{!47}
!llvm.errno.tbaa = !{!48}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 6, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "control.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbc1a6439f7c8c8b004bc142bd468f88")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 104, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 13)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "handlers", scope: !9, file: !2, line: 37, type: !35, isLocal: true, isDefinition: true)
!9 = distinct !DISubprogram(name: "interpret", scope: !2, file: !2, line: 36, type: !10, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !29, keyInstructions: true)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!15 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !16, splitDebugInlining: false, nameTableKind: None)
!16 = !{!0, !7, !17, !19, !24}
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(scope: null, file: !2, line: 61, type: !3, isLocal: true, isDefinition: true)
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(scope: null, file: !2, line: 62, type: !21, isLocal: true, isDefinition: true)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 56, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 7)
!24 = !DIGlobalVariableExpression(var: !25, expr: !DIExpression())
!25 = distinct !DIGlobalVariable(scope: null, file: !2, line: 62, type: !26, isLocal: true, isDefinition: true)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 64, elements: !27)
!27 = !{!28}
!28 = !DISubrange(count: 8)
!29 = !{!30, !31, !32, !33, !34}
!30 = !DILocalVariable(name: "code", arg: 1, scope: !9, file: !2, line: 36, type: !13)
!31 = !DILocalVariable(name: "value", scope: !9, file: !2, line: 38, type: !12)
!32 = !DILabel(scope: !9, name: "increment", file: !2, line: 40, column: 1)
!33 = !DILabel(scope: !9, name: "twice", file: !2, line: 43, column: 1)
!34 = !DILabel(scope: !9, name: "stop", file: !2, line: 46, column: 1)
!35 = !DICompositeType(tag: DW_TAG_array_type, baseType: !36, size: 192, elements: !39)
!36 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !37)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64)
!38 = !DIDerivedType(tag: DW_TAG_const_type, baseType: null)
!39 = !{!40}
!40 = !DISubrange(count: 3)
!41 = !{i32 7, !"Dwarf Version", i32 5}
!42 = !{i32 2, !"Debug Info Version", i32 3}
!43 = !{i32 1, !"wchar_size", i32 4}
!44 = !{i32 8, !"PIC Level", i32 2}
!45 = !{i32 7, !"PIE Level", i32 2}
!46 = !{i32 7, !"uwtable", i32 2}
!47 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!48 = !{!49, !49, i64 0}
!49 = !{!"int", !50, i64 0}
!50 = !{!"omnipotent char", !51, i64 0}
!51 = !{!"Simple C/C++ TBAA"}
!52 = distinct !DISubprogram(name: "answer", scope: !2, file: !2, line: 4, type: !53, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !55, keyInstructions: true)
!53 = !DISubroutineType(types: !54)
!54 = !{!12}
!55 = !{!56, !57}
!56 = !DILocalVariable(name: "six", scope: !52, file: !2, line: 5, type: !12)
!57 = !DILocalVariable(name: "seven", scope: !52, file: !2, line: 5, type: !12)
!58 = !DILocation(line: 5, column: 3, scope: !52)
!59 = !DILocation(line: 5, column: 7, scope: !52)
!60 = !DILocation(line: 5, column: 7, scope: !52, atomGroup: 1, atomRank: 1)
!61 = !DILocation(line: 5, column: 16, scope: !52)
!62 = !DILocation(line: 5, column: 24, scope: !52)
!63 = !DILocation(line: 5, column: 28, scope: !52, atomGroup: 2, atomRank: 2)
!64 = !DILocation(line: 5, column: 16, scope: !52, atomGroup: 2, atomRank: 1)
!65 = !DILocation(line: 6, column: 7, scope: !66)
!66 = distinct !DILexicalBlock(scope: !52, file: !2, line: 6, column: 7)
!67 = !DILocation(line: 6, column: 13, scope: !66)
!68 = !DILocation(line: 6, column: 11, scope: !66, atomGroup: 3, atomRank: 2)
!69 = !DILocation(line: 6, column: 11, scope: !66, atomGroup: 3, atomRank: 1)
!70 = !DILocation(line: 6, column: 20, scope: !66)
!71 = !DILocation(line: 7, column: 10, scope: !52)
!72 = !DILocation(line: 7, column: 16, scope: !52)
!73 = !DILocation(line: 7, column: 14, scope: !52, atomGroup: 5, atomRank: 2)
!74 = !DILocation(line: 8, column: 1, scope: !52)
!75 = !DILocation(line: 7, column: 3, scope: !52, atomGroup: 5, atomRank: 1)
!76 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !77, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!77 = !DISubroutineType(types: !78)
!78 = !{!12, !13, null}
!79 = distinct !DISubprogram(name: "chosen", scope: !2, file: !2, line: 10, type: !53, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !80, keyInstructions: true)
!80 = !{!81}
!81 = !DILocalVariable(name: "key", scope: !79, file: !2, line: 11, type: !12)
!82 = !DILocation(line: 11, column: 3, scope: !79)
!83 = !DILocation(line: 11, column: 7, scope: !79)
!84 = !DILocation(line: 11, column: 7, scope: !79, atomGroup: 1, atomRank: 1)
!85 = !DILocation(line: 12, column: 11, scope: !79)
!86 = !DILocation(line: 12, column: 15, scope: !79, atomGroup: 2, atomRank: 2)
!87 = !DILocation(line: 12, column: 3, scope: !79, atomGroup: 2, atomRank: 1)
!88 = !DILocation(line: 13, column: 11, scope: !89, atomGroup: 3, atomRank: 1)
!89 = distinct !DILexicalBlock(scope: !79, file: !2, line: 12, column: 20)
!90 = !DILocation(line: 14, column: 11, scope: !89, atomGroup: 4, atomRank: 1)
!91 = !DILocation(line: 15, column: 19, scope: !89, atomGroup: 5, atomRank: 2)
!92 = !DILocation(line: 15, column: 12, scope: !89, atomGroup: 5, atomRank: 1)
!93 = !DILocation(line: 17, column: 1, scope: !79)
!94 = !DILocation(line: 17, column: 1, scope: !79, atomGroup: 6, atomRank: 2)
!95 = !DILocation(line: 17, column: 1, scope: !79, atomGroup: 6, atomRank: 1)
!96 = distinct !DISubprogram(name: "steady", scope: !2, file: !2, line: 20, type: !97, scopeLine: 20, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !99, keyInstructions: true)
!97 = !DISubroutineType(types: !98)
!98 = !{!12, !12}
!99 = !{!100, !101}
!100 = !DILocalVariable(name: "rounds", arg: 1, scope: !96, file: !2, line: 20, type: !12)
!101 = !DILocalVariable(name: "step", scope: !96, file: !2, line: 21, type: !12)
!102 = !DILocation(line: 20, column: 16, scope: !96)
!103 = !DILocation(line: 21, column: 3, scope: !96)
!104 = !DILocation(line: 21, column: 7, scope: !96)
!105 = !DILocation(line: 21, column: 7, scope: !96, atomGroup: 1, atomRank: 1)
!106 = !DILocation(line: 22, column: 3, scope: !96)
!107 = !DILocation(line: 22, column: 16, scope: !96)
!108 = !DILocation(line: 22, column: 16, scope: !96, atomGroup: 2, atomRank: 2)
!109 = !DILocation(line: 22, column: 16, scope: !96, atomGroup: 2, atomRank: 1)
!110 = !DILocation(line: 22, column: 19, scope: !96, atomGroup: 3, atomRank: 1)
!111 = !DILocation(line: 22, column: 3, scope: !96, atomGroup: 4, atomRank: 1)
!112 = !DILocation(line: 23, column: 9, scope: !113)
!113 = distinct !DILexicalBlock(scope: !96, file: !2, line: 23, column: 9)
!114 = !DILocation(line: 23, column: 14, scope: !113, atomGroup: 5, atomRank: 2)
!115 = !DILocation(line: 23, column: 14, scope: !113, atomGroup: 5, atomRank: 1)
!116 = !DILocation(line: 23, column: 25, scope: !113, atomGroup: 6, atomRank: 1)
!117 = !DILocation(line: 23, column: 20, scope: !113)
!118 = distinct !{!118, !106, !119, !120, !121}
!119 = !DILocation(line: 23, column: 27, scope: !96)
!120 = !{!"llvm.loop.mustprogress"}
!121 = !{!"llvm.loop.unroll.disable"}
!122 = !DILocation(line: 24, column: 10, scope: !96, atomGroup: 8, atomRank: 2)
!123 = !DILocation(line: 25, column: 1, scope: !96)
!124 = !DILocation(line: 24, column: 3, scope: !96, atomGroup: 8, atomRank: 1)
!125 = distinct !DISubprogram(name: "gcd", scope: !2, file: !2, line: 27, type: !126, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !128, keyInstructions: true)
!126 = !DISubroutineType(types: !127)
!127 = !{!12, !12, !12}
!128 = !{!129, !130, !131}
!129 = !DILocalVariable(name: "a", arg: 1, scope: !125, file: !2, line: 27, type: !12)
!130 = !DILocalVariable(name: "b", arg: 2, scope: !125, file: !2, line: 27, type: !12)
!131 = !DILocalVariable(name: "rest", scope: !132, file: !2, line: 29, type: !12)
!132 = distinct !DILexicalBlock(scope: !125, file: !2, line: 28, column: 13)
!133 = !DILocation(line: 27, column: 13, scope: !125)
!134 = !DILocation(line: 27, column: 20, scope: !125)
!135 = !DILocation(line: 28, column: 3, scope: !125)
!136 = !DILocation(line: 28, column: 10, scope: !125)
!137 = !DILocation(line: 28, column: 3, scope: !125, atomGroup: 1, atomRank: 1)
!138 = !DILocation(line: 28, column: 3, scope: !125, atomGroup: 2, atomRank: 1)
!139 = !DILocation(line: 29, column: 5, scope: !132)
!140 = !DILocation(line: 29, column: 9, scope: !132)
!141 = !DILocation(line: 29, column: 16, scope: !132)
!142 = !DILocation(line: 29, column: 20, scope: !132)
!143 = !DILocation(line: 29, column: 18, scope: !132, atomGroup: 3, atomRank: 2)
!144 = !DILocation(line: 29, column: 9, scope: !132, atomGroup: 3, atomRank: 1)
!145 = !DILocation(line: 30, column: 9, scope: !132, atomGroup: 4, atomRank: 2)
!146 = !DILocation(line: 30, column: 7, scope: !132, atomGroup: 4, atomRank: 1)
!147 = !DILocation(line: 31, column: 9, scope: !132, atomGroup: 5, atomRank: 2)
!148 = !DILocation(line: 31, column: 7, scope: !132, atomGroup: 5, atomRank: 1)
!149 = !DILocation(line: 32, column: 3, scope: !125)
!150 = distinct !{!150, !135, !149, !120, !121}
!151 = !DILocation(line: 33, column: 10, scope: !125, atomGroup: 6, atomRank: 2)
!152 = !DILocation(line: 33, column: 3, scope: !125, atomGroup: 6, atomRank: 1)
!153 = !{!154, !154, i64 0}
!154 = !{!"p1 omnipotent char", !155, i64 0}
!155 = !{!"any pointer", !50, i64 0}
!156 = !DILocation(line: 36, column: 27, scope: !9)
!157 = !DILocation(line: 38, column: 7, scope: !9)
!158 = !DILocation(line: 38, column: 7, scope: !9, atomGroup: 1, atomRank: 1)
!159 = !DILocation(line: 39, column: 23, scope: !9)
!160 = !DILocation(line: 39, column: 23, scope: !9, atomGroup: 3, atomRank: 2)
!161 = !DILocation(line: 39, column: 23, scope: !9, atomGroup: 3, atomRank: 1)
!162 = !DILocation(line: 39, column: 18, scope: !9)
!163 = !{!50, !50, i64 0}
!164 = !DILocation(line: 39, column: 26, scope: !9)
!165 = !DILocation(line: 39, column: 9, scope: !9)
!166 = !{!155, !155, i64 0}
!167 = !DILocation(line: 39, column: 3, scope: !9, atomGroup: 2, atomRank: 1)
!168 = !DILocation(line: 40, column: 1, scope: !9)
!169 = !DILocation(line: 41, column: 9, scope: !9)
!170 = !DILocation(line: 41, column: 9, scope: !9, atomGroup: 4, atomRank: 2)
!171 = !DILocation(line: 41, column: 9, scope: !9, atomGroup: 4, atomRank: 1)
!172 = !DILocation(line: 42, column: 23, scope: !9)
!173 = !DILocation(line: 42, column: 23, scope: !9, atomGroup: 6, atomRank: 2)
!174 = !DILocation(line: 42, column: 23, scope: !9, atomGroup: 6, atomRank: 1)
!175 = !DILocation(line: 42, column: 18, scope: !9)
!176 = !DILocation(line: 42, column: 26, scope: !9)
!177 = !DILocation(line: 42, column: 9, scope: !9)
!178 = !DILocation(line: 42, column: 3, scope: !9, atomGroup: 5, atomRank: 1)
!179 = !DILocation(line: 43, column: 1, scope: !9)
!180 = !DILocation(line: 44, column: 9, scope: !9)
!181 = !DILocation(line: 44, column: 9, scope: !9, atomGroup: 7, atomRank: 2)
!182 = !DILocation(line: 44, column: 9, scope: !9, atomGroup: 7, atomRank: 1)
!183 = !DILocation(line: 45, column: 23, scope: !9)
!184 = !DILocation(line: 45, column: 23, scope: !9, atomGroup: 9, atomRank: 2)
!185 = !DILocation(line: 45, column: 23, scope: !9, atomGroup: 9, atomRank: 1)
!186 = !DILocation(line: 45, column: 18, scope: !9)
!187 = !DILocation(line: 45, column: 26, scope: !9)
!188 = !DILocation(line: 45, column: 9, scope: !9)
!189 = !DILocation(line: 45, column: 3, scope: !9, atomGroup: 8, atomRank: 1)
!190 = !DILocation(line: 46, column: 1, scope: !9)
!191 = !DILocation(line: 47, column: 10, scope: !9, atomGroup: 10, atomRank: 2)
!192 = !DILocation(line: 47, column: 3, scope: !9, atomGroup: 10, atomRank: 1)
!193 = distinct !DISubprogram(name: "weighted", scope: !2, file: !2, line: 50, type: !194, scopeLine: 50, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !196, keyInstructions: true)
!194 = !DISubroutineType(types: !195)
!195 = !{!12, !12, null}
!196 = !{!197, !198, !211, !213, !217, !218}
!197 = !DILocalVariable(name: "count", arg: 1, scope: !193, file: !2, line: 50, type: !12)
!198 = !DILocalVariable(name: "args", scope: !193, file: !2, line: 51, type: !199)
!199 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !200)
!200 = !DICompositeType(tag: DW_TAG_array_type, baseType: !201, size: 192, elements: !209)
!201 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list_tag", size: 192, elements: !202)
!202 = !{!203, !205, !206, !208}
!203 = !DIDerivedType(tag: DW_TAG_member, name: "gp_offset", scope: !201, file: !2, line: 51, baseType: !204, size: 32)
!204 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!205 = !DIDerivedType(tag: DW_TAG_member, name: "fp_offset", scope: !201, file: !2, line: 51, baseType: !204, size: 32, offset: 32)
!206 = !DIDerivedType(tag: DW_TAG_member, name: "overflow_arg_area", scope: !201, file: !2, line: 51, baseType: !207, size: 64, offset: 64)
!207 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!208 = !DIDerivedType(tag: DW_TAG_member, name: "reg_save_area", scope: !201, file: !2, line: 51, baseType: !207, size: 64, offset: 128)
!209 = !{!210}
!210 = !DISubrange(count: 1)
!211 = !DILocalVariable(name: "__vla_expr0", scope: !193, type: !212, flags: DIFlagArtificial)
!212 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!213 = !DILocalVariable(name: "values", scope: !193, file: !2, line: 53, type: !214)
!214 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, elements: !215)
!215 = !{!216}
!216 = !DISubrange(count: !211)
!217 = !DILocalVariable(name: "total", scope: !193, file: !2, line: 53, type: !12)
!218 = !DILocalVariable(name: "i", scope: !219, file: !2, line: 54, type: !12)
!219 = distinct !DILexicalBlock(scope: !193, file: !2, line: 54, column: 3)
!220 = !DILocation(line: 50, column: 18, scope: !193)
!221 = !DILocation(line: 51, column: 3, scope: !193)
!222 = !DILocation(line: 51, column: 21, scope: !193)
!223 = !DILocation(line: 52, column: 3, scope: !193)
!224 = !DILocation(line: 53, column: 14, scope: !193)
!225 = !DILocation(line: 53, column: 3, scope: !193)
!226 = !DILocation(line: 0, scope: !193)
!227 = !DILocation(line: 53, column: 7, scope: !193)
!228 = !DILocation(line: 53, column: 22, scope: !193)
!229 = !DILocation(line: 53, column: 22, scope: !193, atomGroup: 1, atomRank: 1)
!230 = !DILocation(line: 54, column: 8, scope: !219)
!231 = !DILocation(line: 54, column: 12, scope: !219)
!232 = !DILocation(line: 54, column: 12, scope: !219, atomGroup: 2, atomRank: 1)
!233 = !DILocation(line: 54, column: 19, scope: !234)
!234 = distinct !DILexicalBlock(scope: !219, file: !2, line: 54, column: 3)
!235 = !DILocation(line: 54, column: 23, scope: !234)
!236 = !DILocation(line: 54, column: 21, scope: !234, atomGroup: 3, atomRank: 1)
!237 = !DILocation(line: 54, column: 3, scope: !219, atomGroup: 4, atomRank: 1)
!238 = !DILocation(line: 54, column: 3, scope: !234)
!239 = !DILocation(line: 54, column: 47, scope: !234)
!240 = !DILocation(line: 54, column: 47, scope: !234, atomGroup: 5, atomRank: 2)
!241 = !DILocation(line: 54, column: 42, scope: !234)
!242 = !DILocation(line: 54, column: 35, scope: !234)
!243 = !DILocation(line: 54, column: 45, scope: !234, atomGroup: 5, atomRank: 1)
!244 = !DILocation(line: 54, column: 35, scope: !234, atomGroup: 7, atomRank: 1)
!245 = !DILocation(line: 54, column: 31, scope: !234)
!246 = !DILocation(line: 54, column: 31, scope: !234, atomGroup: 6, atomRank: 2)
!247 = !DILocation(line: 54, column: 31, scope: !234, atomGroup: 6, atomRank: 1)
!248 = distinct !{!248, !249, !250, !120, !121}
!249 = !DILocation(line: 54, column: 3, scope: !219)
!250 = !DILocation(line: 54, column: 73, scope: !219)
!251 = !DILocation(line: 55, column: 3, scope: !193)
!252 = !DILocation(line: 56, column: 3, scope: !193)
!253 = !DILocation(line: 56, column: 15, scope: !193)
!254 = !DILocation(line: 56, column: 15, scope: !193, atomGroup: 8, atomRank: 2)
!255 = !DILocation(line: 56, column: 15, scope: !193, atomGroup: 8, atomRank: 1)
!256 = !DILocation(line: 56, column: 3, scope: !193, atomGroup: 9, atomRank: 1)
!257 = !DILocation(line: 56, column: 3, scope: !193, atomGroup: 10, atomRank: 1)
!258 = !DILocation(line: 56, column: 35, scope: !193)
!259 = !DILocation(line: 56, column: 28, scope: !193)
!260 = !DILocation(line: 56, column: 45, scope: !193)
!261 = !DILocation(line: 56, column: 51, scope: !193)
!262 = !DILocation(line: 56, column: 42, scope: !193)
!263 = !DILocation(line: 56, column: 25, scope: !193)
!264 = !DILocation(line: 56, column: 25, scope: !193, atomGroup: 11, atomRank: 2)
!265 = !DILocation(line: 56, column: 25, scope: !193, atomGroup: 11, atomRank: 1)
!266 = distinct !{!266, !252, !267, !120, !121}
!267 = !DILocation(line: 56, column: 54, scope: !193)
!268 = !DILocation(line: 57, column: 10, scope: !193, atomGroup: 13, atomRank: 2)
!269 = !DILocation(line: 58, column: 1, scope: !193)
!270 = !DILocation(line: 58, column: 1, scope: !193, atomGroup: 13, atomRank: 1)
!271 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 60, type: !53, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, keyInstructions: true)
!272 = !DILocation(line: 61, column: 27, scope: !271)
!273 = !DILocation(line: 61, column: 37, scope: !271)
!274 = !DILocation(line: 61, column: 47, scope: !271)
!275 = !DILocation(line: 61, column: 58, scope: !271)
!276 = !DILocation(line: 61, column: 3, scope: !271)
!277 = !DILocation(line: 62, column: 21, scope: !271)
!278 = !DILocation(line: 62, column: 43, scope: !271)
!279 = !DILocation(line: 62, column: 3, scope: !271)
!280 = !DILocation(line: 63, column: 3, scope: !271, atomGroup: 1, atomRank: 1)
