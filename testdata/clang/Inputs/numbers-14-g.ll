; ModuleID = 'numbers.c'
source_filename = "numbers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.header = type { i16, [2 x i8] }

@__const.main.h = private unnamed_addr constant { i8, i8, [2 x i8] } { i8 -59, i8 -32, [2 x i8] undef }, align 4
@.str = private unnamed_addr constant [18 x i8] c"%.17g %.9g %d %d\0A\00", align 1
@.str.1 = private unnamed_addr constant [19 x i8] c"%llx %g %.12Lf %d\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local double @inexact() #0 !dbg !12 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  %3 = bitcast double* %1 to i8*, !dbg !19
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %3) #5, !dbg !19
  call void @llvm.dbg.declare(metadata double* %1, metadata !17, metadata !DIExpression()), !dbg !20
  store double 1.000000e-01, double* %1, align 8, !dbg !20, !tbaa !21
  %4 = bitcast double* %2 to i8*, !dbg !19
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %4) #5, !dbg !19
  call void @llvm.dbg.declare(metadata double* %2, metadata !18, metadata !DIExpression()), !dbg !25
  store double 2.000000e-01, double* %2, align 8, !dbg !25, !tbaa !21
  %5 = load double, double* %1, align 8, !dbg !26, !tbaa !21
  %6 = load double, double* %2, align 8, !dbg !27, !tbaa !21
  %7 = fadd double %5, %6, !dbg !28
  %8 = bitcast double* %2 to i8*, !dbg !29
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %8) #5, !dbg !29
  %9 = bitcast double* %1 to i8*, !dbg !29
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %9) #5, !dbg !29
  ret double %7, !dbg !30
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #2

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local float @third() #0 !dbg !31 {
  %1 = alloca i32, align 4
  %2 = bitcast i32* %1 to i8*, !dbg !37
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %2) #5, !dbg !37
  call void @llvm.dbg.declare(metadata i32* %1, metadata !36, metadata !DIExpression()), !dbg !38
  store i32 3, i32* %1, align 4, !dbg !38, !tbaa !39
  %3 = load i32, i32* %1, align 4, !dbg !41, !tbaa !39
  %4 = sitofp i32 %3 to float, !dbg !41
  %5 = fdiv float 1.000000e+00, %4, !dbg !42
  %6 = bitcast i32* %1 to i8*, !dbg !43
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %6) #5, !dbg !43
  ret float %5, !dbg !44
}

; Function Attrs: nounwind uwtable
define dso_local i32 @unordered() #0 !dbg !45 {
  %1 = alloca double, align 8
  %2 = bitcast double* %1 to i8*, !dbg !50
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %2) #5, !dbg !50
  call void @llvm.dbg.declare(metadata double* %1, metadata !49, metadata !DIExpression()), !dbg !51
  store double 0x7FF8000000000000, double* %1, align 8, !dbg !51, !tbaa !21
  %3 = load double, double* %1, align 8, !dbg !52, !tbaa !21
  %4 = load double, double* %1, align 8, !dbg !53, !tbaa !21
  %5 = fcmp une double %3, %4, !dbg !54
  %6 = zext i1 %5 to i32, !dbg !54
  %7 = bitcast double* %1 to i8*, !dbg !55
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %7) #5, !dbg !55
  ret i32 %6, !dbg !56
}

; Function Attrs: nounwind uwtable
define dso_local i32 @narrowed() #0 !dbg !57 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  %3 = bitcast i32* %1 to i8*, !dbg !62
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %3) #5, !dbg !62
  call void @llvm.dbg.declare(metadata i32* %1, metadata !59, metadata !DIExpression()), !dbg !63
  store i32 200, i32* %1, align 4, !dbg !63, !tbaa !39
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %2) #5, !dbg !64
  call void @llvm.dbg.declare(metadata i8* %2, metadata !60, metadata !DIExpression()), !dbg !65
  %4 = load i32, i32* %1, align 4, !dbg !66, !tbaa !39
  %5 = trunc i32 %4 to i8, !dbg !66
  store i8 %5, i8* %2, align 1, !dbg !65, !tbaa !67
  %6 = load i8, i8* %2, align 1, !dbg !68, !tbaa !67
  %7 = sext i8 %6 to i32, !dbg !68
  %8 = ashr i32 %7, 2, !dbg !69
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %2) #5, !dbg !70
  %9 = bitcast i32* %1 to i8*, !dbg !70
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %9) #5, !dbg !70
  ret i32 %8, !dbg !71
}

; Function Attrs: nounwind uwtable
define dso_local i64 @high_half() #0 !dbg !72 {
  %1 = alloca i64, align 8
  %2 = alloca i128, align 16
  %3 = bitcast i64* %1 to i8*, !dbg !79
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %3) #5, !dbg !79
  call void @llvm.dbg.declare(metadata i64* %1, metadata !77, metadata !DIExpression()), !dbg !80
  store i64 -1, i64* %1, align 8, !dbg !80, !tbaa !81
  %4 = bitcast i128* %2 to i8*, !dbg !83
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %4) #5, !dbg !83
  call void @llvm.dbg.declare(metadata i128* %2, metadata !78, metadata !DIExpression()), !dbg !84
  %5 = load i64, i64* %1, align 8, !dbg !85, !tbaa !81
  %6 = zext i64 %5 to i128, !dbg !86
  %7 = load i64, i64* %1, align 8, !dbg !87, !tbaa !81
  %8 = zext i64 %7 to i128, !dbg !87
  %9 = mul i128 %6, %8, !dbg !88
  store i128 %9, i128* %2, align 16, !dbg !84, !tbaa !89
  %10 = load i128, i128* %2, align 16, !dbg !91, !tbaa !89
  %11 = lshr i128 %10, 64, !dbg !92
  %12 = trunc i128 %11 to i64, !dbg !91
  %13 = bitcast i128* %2 to i8*, !dbg !93
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %13) #5, !dbg !93
  %14 = bitcast i64* %1 to i8*, !dbg !93
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %14) #5, !dbg !93
  ret i64 %12, !dbg !94
}

; Function Attrs: nounwind uwtable
define dso_local double @observed() #0 !dbg !95 {
  %1 = alloca double, align 8
  %2 = bitcast double* %1 to i8*, !dbg !99
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %2) #5, !dbg !99
  call void @llvm.dbg.declare(metadata double* %1, metadata !97, metadata !DIExpression()), !dbg !100
  store volatile double 1.500000e+00, double* %1, align 8, !dbg !100, !tbaa !21
  %3 = load volatile double, double* %1, align 8, !dbg !101, !tbaa !21
  %4 = fmul double %3, 2.000000e+00, !dbg !102
  %5 = bitcast double* %1 to i8*, !dbg !103
  call void @llvm.lifetime.end.p0i8(i64 8, i8* %5) #5, !dbg !103
  ret double %4, !dbg !104
}

; Function Attrs: nounwind uwtable
define dso_local x86_fp80 @harmonic(i32 noundef %0) #0 !dbg !105 {
  %2 = alloca i32, align 4
  %3 = alloca x86_fp80, align 16
  %4 = alloca i32, align 4
  store i32 %0, i32* %2, align 4, !tbaa !39
  call void @llvm.dbg.declare(metadata i32* %2, metadata !110, metadata !DIExpression()), !dbg !114
  %5 = bitcast x86_fp80* %3 to i8*, !dbg !115
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %5) #5, !dbg !115
  call void @llvm.dbg.declare(metadata x86_fp80* %3, metadata !111, metadata !DIExpression()), !dbg !116
  store x86_fp80 0xK00000000000000000000, x86_fp80* %3, align 16, !dbg !116, !tbaa !117
  %6 = bitcast i32* %4 to i8*, !dbg !119
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %6) #5, !dbg !119
  call void @llvm.dbg.declare(metadata i32* %4, metadata !112, metadata !DIExpression()), !dbg !120
  store i32 1, i32* %4, align 4, !dbg !120, !tbaa !39
  br label %7, !dbg !119

7:                                                ; preds = %19, %1
  %8 = load i32, i32* %4, align 4, !dbg !121, !tbaa !39
  %9 = load i32, i32* %2, align 4, !dbg !123, !tbaa !39
  %10 = icmp sle i32 %8, %9, !dbg !124
  br i1 %10, label %13, label %11, !dbg !125

11:                                               ; preds = %7
  %12 = bitcast i32* %4 to i8*, !dbg !126
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %12) #5, !dbg !126
  br label %22

13:                                               ; preds = %7
  %14 = load i32, i32* %4, align 4, !dbg !127, !tbaa !39
  %15 = sitofp i32 %14 to x86_fp80, !dbg !127
  %16 = fdiv x86_fp80 0xK3FFF8000000000000000, %15, !dbg !128
  %17 = load x86_fp80, x86_fp80* %3, align 16, !dbg !129, !tbaa !117
  %18 = fadd x86_fp80 %17, %16, !dbg !129
  store x86_fp80 %18, x86_fp80* %3, align 16, !dbg !129, !tbaa !117
  br label %19, !dbg !130

19:                                               ; preds = %13
  %20 = load i32, i32* %4, align 4, !dbg !131, !tbaa !39
  %21 = add nsw i32 %20, 1, !dbg !131
  store i32 %21, i32* %4, align 4, !dbg !131, !tbaa !39
  br label %7, !dbg !126, !llvm.loop !132

22:                                               ; preds = %11
  %23 = load x86_fp80, x86_fp80* %3, align 16, !dbg !136, !tbaa !117
  %24 = bitcast x86_fp80* %3 to i8*, !dbg !137
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %24) #5, !dbg !137
  ret x86_fp80 %23, !dbg !138
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !139 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.header, align 4
  %3 = alloca <4 x i32>, align 16
  store i32 0, i32* %1, align 4
  %4 = bitcast %struct.header* %2 to i8*, !dbg !152
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %4) #5, !dbg !152
  call void @llvm.dbg.declare(metadata %struct.header* %2, metadata !141, metadata !DIExpression()), !dbg !153
  %5 = bitcast %struct.header* %2 to i8*, !dbg !153
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %5, i8* align 4 getelementptr inbounds ({ i8, i8, [2 x i8] }, { i8, i8, [2 x i8] }* @__const.main.h, i32 0, i32 0), i64 4, i1 false), !dbg !153
  %6 = bitcast <4 x i32>* %3 to i8*, !dbg !154
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %6) #5, !dbg !154
  call void @llvm.dbg.declare(metadata <4 x i32>* %3, metadata !147, metadata !DIExpression()), !dbg !155
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32>* %3, align 16, !dbg !155, !tbaa !67
  %7 = load <4 x i32>, <4 x i32>* %3, align 16, !dbg !156, !tbaa !67
  %8 = load <4 x i32>, <4 x i32>* %3, align 16, !dbg !157, !tbaa !67
  %9 = mul <4 x i32> %7, %8, !dbg !158
  %10 = bitcast %struct.header* %2 to i16*, !dbg !159
  %11 = load i16, i16* %10, align 4, !dbg !159
  %12 = and i16 %11, 7, !dbg !159
  %13 = zext i16 %12 to i32, !dbg !159
  %14 = insertelement <4 x i32> poison, i32 %13, i32 0, !dbg !160
  %15 = shufflevector <4 x i32> %14, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !160
  %16 = add <4 x i32> %9, %15, !dbg !161
  store <4 x i32> %16, <4 x i32>* %3, align 16, !dbg !162, !tbaa !67
  %17 = call double @inexact(), !dbg !163
  %18 = call float @third(), !dbg !164
  %19 = fpext float %18 to double, !dbg !164
  %20 = call i32 @unordered(), !dbg !165
  %21 = call i32 @narrowed(), !dbg !166
  %22 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([18 x i8], [18 x i8]* @.str, i64 0, i64 0), double noundef %17, double noundef %19, i32 noundef %20, i32 noundef %21), !dbg !167
  %23 = call i64 @high_half(), !dbg !168
  %24 = call double @observed(), !dbg !169
  %25 = call x86_fp80 @harmonic(i32 noundef 10), !dbg !170
  %26 = load <4 x i32>, <4 x i32>* %3, align 16, !dbg !171, !tbaa !67
  %27 = extractelement <4 x i32> %26, i32 3, !dbg !171
  %28 = bitcast %struct.header* %2 to i16*, !dbg !172
  %29 = load i16, i16* %28, align 4, !dbg !172
  %30 = ashr i16 %29, 3, !dbg !172
  %31 = sext i16 %30 to i32, !dbg !172
  %32 = add nsw i32 %27, %31, !dbg !173
  %33 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([19 x i8], [19 x i8]* @.str.1, i64 0, i64 0), i64 noundef %23, double noundef %24, x86_fp80 noundef %25, i32 noundef %32), !dbg !174
  %34 = bitcast <4 x i32>* %3 to i8*, !dbg !175
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %34) #5, !dbg !175
  %35 = bitcast %struct.header* %2 to i8*, !dbg !175
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %35) #5, !dbg !175
  ret i32 0, !dbg !176
}

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i64(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i64, i1 immarg) #3

declare i32 @printf(i8* noundef, ...) #4

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }
attributes #2 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #3 = { argmemonly nofree nounwind willreturn }
attributes #4 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !10}
!llvm.ident = !{!11}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "numbers.c", directory: ".", checksumkind: CSK_MD5, checksum: "38abb4f5677a0a5a12a774ec9f4ae938")
!2 = !{!3, !4}
!3 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{i32 7, !"Dwarf Version", i32 5}
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{i32 7, !"PIC Level", i32 2}
!9 = !{i32 7, !"PIE Level", i32 2}
!10 = !{i32 7, !"uwtable", i32 1}
!11 = !{!"Debian clang version 14.0.6"}
!12 = distinct !DISubprogram(name: "inexact", scope: !1, file: !1, line: 7, type: !13, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !16)
!13 = !DISubroutineType(types: !14)
!14 = !{!15}
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !18}
!17 = !DILocalVariable(name: "tenth", scope: !12, file: !1, line: 8, type: !15)
!18 = !DILocalVariable(name: "fifth", scope: !12, file: !1, line: 8, type: !15)
!19 = !DILocation(line: 8, column: 3, scope: !12)
!20 = !DILocation(line: 8, column: 10, scope: !12)
!21 = !{!22, !22, i64 0}
!22 = !{!"double", !23, i64 0}
!23 = !{!"omnipotent char", !24, i64 0}
!24 = !{!"Simple C/C++ TBAA"}
!25 = !DILocation(line: 8, column: 23, scope: !12)
!26 = !DILocation(line: 9, column: 10, scope: !12)
!27 = !DILocation(line: 9, column: 18, scope: !12)
!28 = !DILocation(line: 9, column: 16, scope: !12)
!29 = !DILocation(line: 10, column: 1, scope: !12)
!30 = !DILocation(line: 9, column: 3, scope: !12)
!31 = distinct !DISubprogram(name: "third", scope: !1, file: !1, line: 12, type: !32, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !35)
!32 = !DISubroutineType(types: !33)
!33 = !{!34}
!34 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!35 = !{!36}
!36 = !DILocalVariable(name: "parts", scope: !31, file: !1, line: 13, type: !4)
!37 = !DILocation(line: 13, column: 3, scope: !31)
!38 = !DILocation(line: 13, column: 7, scope: !31)
!39 = !{!40, !40, i64 0}
!40 = !{!"int", !23, i64 0}
!41 = !DILocation(line: 14, column: 17, scope: !31)
!42 = !DILocation(line: 14, column: 15, scope: !31)
!43 = !DILocation(line: 15, column: 1, scope: !31)
!44 = !DILocation(line: 14, column: 3, scope: !31)
!45 = distinct !DISubprogram(name: "unordered", scope: !1, file: !1, line: 17, type: !46, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !48)
!46 = !DISubroutineType(types: !47)
!47 = !{!4}
!48 = !{!49}
!49 = !DILocalVariable(name: "nan", scope: !45, file: !1, line: 18, type: !15)
!50 = !DILocation(line: 18, column: 3, scope: !45)
!51 = !DILocation(line: 18, column: 10, scope: !45)
!52 = !DILocation(line: 19, column: 10, scope: !45)
!53 = !DILocation(line: 19, column: 17, scope: !45)
!54 = !DILocation(line: 19, column: 14, scope: !45)
!55 = !DILocation(line: 20, column: 1, scope: !45)
!56 = !DILocation(line: 19, column: 3, scope: !45)
!57 = distinct !DISubprogram(name: "narrowed", scope: !1, file: !1, line: 22, type: !46, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !58)
!58 = !{!59, !60}
!59 = !DILocalVariable(name: "wide", scope: !57, file: !1, line: 23, type: !4)
!60 = !DILocalVariable(name: "narrow", scope: !57, file: !1, line: 24, type: !61)
!61 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!62 = !DILocation(line: 23, column: 3, scope: !57)
!63 = !DILocation(line: 23, column: 7, scope: !57)
!64 = !DILocation(line: 24, column: 3, scope: !57)
!65 = !DILocation(line: 24, column: 15, scope: !57)
!66 = !DILocation(line: 24, column: 24, scope: !57)
!67 = !{!23, !23, i64 0}
!68 = !DILocation(line: 25, column: 10, scope: !57)
!69 = !DILocation(line: 25, column: 17, scope: !57)
!70 = !DILocation(line: 26, column: 1, scope: !57)
!71 = !DILocation(line: 25, column: 3, scope: !57)
!72 = distinct !DISubprogram(name: "high_half", scope: !1, file: !1, line: 28, type: !73, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !76)
!73 = !DISubroutineType(types: !74)
!74 = !{!75}
!75 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!76 = !{!77, !78}
!77 = !DILocalVariable(name: "all", scope: !72, file: !1, line: 29, type: !75)
!78 = !DILocalVariable(name: "square", scope: !72, file: !1, line: 30, type: !3)
!79 = !DILocation(line: 29, column: 3, scope: !72)
!80 = !DILocation(line: 29, column: 22, scope: !72)
!81 = !{!82, !82, i64 0}
!82 = !{!"long long", !23, i64 0}
!83 = !DILocation(line: 30, column: 3, scope: !72)
!84 = !DILocation(line: 30, column: 21, scope: !72)
!85 = !DILocation(line: 30, column: 49, scope: !72)
!86 = !DILocation(line: 30, column: 30, scope: !72)
!87 = !DILocation(line: 30, column: 55, scope: !72)
!88 = !DILocation(line: 30, column: 53, scope: !72)
!89 = !{!90, !90, i64 0}
!90 = !{!"__int128", !23, i64 0}
!91 = !DILocation(line: 31, column: 10, scope: !72)
!92 = !DILocation(line: 31, column: 17, scope: !72)
!93 = !DILocation(line: 32, column: 1, scope: !72)
!94 = !DILocation(line: 31, column: 3, scope: !72)
!95 = distinct !DISubprogram(name: "observed", scope: !1, file: !1, line: 34, type: !13, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !96)
!96 = !{!97}
!97 = !DILocalVariable(name: "input", scope: !95, file: !1, line: 35, type: !98)
!98 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !15)
!99 = !DILocation(line: 35, column: 3, scope: !95)
!100 = !DILocation(line: 35, column: 19, scope: !95)
!101 = !DILocation(line: 36, column: 10, scope: !95)
!102 = !DILocation(line: 36, column: 16, scope: !95)
!103 = !DILocation(line: 37, column: 1, scope: !95)
!104 = !DILocation(line: 36, column: 3, scope: !95)
!105 = distinct !DISubprogram(name: "harmonic", scope: !1, file: !1, line: 39, type: !106, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !109)
!106 = !DISubroutineType(types: !107)
!107 = !{!108, !4}
!108 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!109 = !{!110, !111, !112}
!110 = !DILocalVariable(name: "terms", arg: 1, scope: !105, file: !1, line: 39, type: !4)
!111 = !DILocalVariable(name: "sum", scope: !105, file: !1, line: 40, type: !108)
!112 = !DILocalVariable(name: "i", scope: !113, file: !1, line: 41, type: !4)
!113 = distinct !DILexicalBlock(scope: !105, file: !1, line: 41, column: 3)
!114 = !DILocation(line: 39, column: 26, scope: !105)
!115 = !DILocation(line: 40, column: 3, scope: !105)
!116 = !DILocation(line: 40, column: 15, scope: !105)
!117 = !{!118, !118, i64 0}
!118 = !{!"long double", !23, i64 0}
!119 = !DILocation(line: 41, column: 8, scope: !113)
!120 = !DILocation(line: 41, column: 12, scope: !113)
!121 = !DILocation(line: 41, column: 19, scope: !122)
!122 = distinct !DILexicalBlock(scope: !113, file: !1, line: 41, column: 3)
!123 = !DILocation(line: 41, column: 24, scope: !122)
!124 = !DILocation(line: 41, column: 21, scope: !122)
!125 = !DILocation(line: 41, column: 3, scope: !113)
!126 = !DILocation(line: 41, column: 3, scope: !122)
!127 = !DILocation(line: 41, column: 50, scope: !122)
!128 = !DILocation(line: 41, column: 48, scope: !122)
!129 = !DILocation(line: 41, column: 40, scope: !122)
!130 = !DILocation(line: 41, column: 36, scope: !122)
!131 = !DILocation(line: 41, column: 32, scope: !122)
!132 = distinct !{!132, !125, !133, !134, !135}
!133 = !DILocation(line: 41, column: 50, scope: !113)
!134 = !{!"llvm.loop.mustprogress"}
!135 = !{!"llvm.loop.unroll.disable"}
!136 = !DILocation(line: 42, column: 10, scope: !105)
!137 = !DILocation(line: 43, column: 1, scope: !105)
!138 = !DILocation(line: 42, column: 3, scope: !105)
!139 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 45, type: !46, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !140)
!140 = !{!141, !147}
!141 = !DILocalVariable(name: "h", scope: !139, file: !1, line: 46, type: !142)
!142 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "header", file: !1, line: 5, size: 32, elements: !143)
!143 = !{!144, !146}
!144 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !142, file: !1, line: 5, baseType: !145, size: 3, flags: DIFlagBitField, extraData: i64 0)
!145 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!146 = !DIDerivedType(tag: DW_TAG_member, name: "offset", scope: !142, file: !1, line: 5, baseType: !4, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!147 = !DILocalVariable(name: "q", scope: !139, file: !1, line: 47, type: !148)
!148 = !DIDerivedType(tag: DW_TAG_typedef, name: "quad", file: !1, line: 4, baseType: !149)
!149 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 128, flags: DIFlagVector, elements: !150)
!150 = !{!151}
!151 = !DISubrange(count: 4)
!152 = !DILocation(line: 46, column: 3, scope: !139)
!153 = !DILocation(line: 46, column: 17, scope: !139)
!154 = !DILocation(line: 47, column: 3, scope: !139)
!155 = !DILocation(line: 47, column: 8, scope: !139)
!156 = !DILocation(line: 48, column: 7, scope: !139)
!157 = !DILocation(line: 48, column: 11, scope: !139)
!158 = !DILocation(line: 48, column: 9, scope: !139)
!159 = !DILocation(line: 48, column: 22, scope: !139)
!160 = !DILocation(line: 48, column: 15, scope: !139)
!161 = !DILocation(line: 48, column: 13, scope: !139)
!162 = !DILocation(line: 48, column: 5, scope: !139)
!163 = !DILocation(line: 49, column: 32, scope: !139)
!164 = !DILocation(line: 49, column: 43, scope: !139)
!165 = !DILocation(line: 49, column: 52, scope: !139)
!166 = !DILocation(line: 49, column: 65, scope: !139)
!167 = !DILocation(line: 49, column: 3, scope: !139)
!168 = !DILocation(line: 50, column: 33, scope: !139)
!169 = !DILocation(line: 50, column: 46, scope: !139)
!170 = !DILocation(line: 50, column: 58, scope: !139)
!171 = !DILocation(line: 50, column: 72, scope: !139)
!172 = !DILocation(line: 50, column: 81, scope: !139)
!173 = !DILocation(line: 50, column: 77, scope: !139)
!174 = !DILocation(line: 50, column: 3, scope: !139)
!175 = !DILocation(line: 52, column: 1, scope: !139)
!176 = !DILocation(line: 51, column: 3, scope: !139)
