; ModuleID = 'numbers.c'
source_filename = "numbers.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.header = type { i16, [2 x i8] }

@__const.main.h = private unnamed_addr constant { i8, i8, [2 x i8] } { i8 -59, i8 -32, [2 x i8] zeroinitializer }, align 4
@.str = private unnamed_addr constant [18 x i8] c"%.17g %.9g %d %d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [19 x i8] c"%llx %g %.12Lf %d\0A\00", align 1, !dbg !7

; Function Attrs: nounwind uwtable
define dso_local double @inexact() #0 !dbg !28 {
  %1 = alloca double, align 8
  %2 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !35
    #dbg_declare(ptr %1, !33, !DIExpression(), !36)
  store double 1.000000e-01, ptr %1, align 8, !dbg !37, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !35
    #dbg_declare(ptr %2, !34, !DIExpression(), !40)
  store double 2.000000e-01, ptr %2, align 8, !dbg !41, !tbaa !38
  %3 = load double, ptr %1, align 8, !dbg !42, !tbaa !38
  %4 = load double, ptr %2, align 8, !dbg !43, !tbaa !38
  %5 = fadd double %3, %4, !dbg !44
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !45
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !45
  ret double %5, !dbg !46
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nounwind uwtable
define dso_local float @third() #0 !dbg !47 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !53
    #dbg_declare(ptr %1, !52, !DIExpression(), !54)
  store i32 3, ptr %1, align 4, !dbg !55, !tbaa !24
  %2 = load i32, ptr %1, align 4, !dbg !56, !tbaa !24
  %3 = sitofp i32 %2 to float, !dbg !56
  %4 = fdiv float 1.000000e+00, %3, !dbg !57
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !58
  ret float %4, !dbg !59
}

; Function Attrs: nounwind uwtable
define dso_local i32 @unordered() #0 !dbg !60 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !65
    #dbg_declare(ptr %1, !64, !DIExpression(), !66)
  store double 0x7FF8000000000000, ptr %1, align 8, !dbg !67, !tbaa !38
  %2 = load double, ptr %1, align 8, !dbg !68, !tbaa !38
  %3 = load double, ptr %1, align 8, !dbg !69, !tbaa !38
  %4 = fcmp une double %2, %3, !dbg !70
  %5 = zext i1 %4 to i32, !dbg !71
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !72
  ret i32 %5, !dbg !73
}

; Function Attrs: nounwind uwtable
define dso_local i32 @narrowed() #0 !dbg !74 {
  %1 = alloca i32, align 4
  %2 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !79
    #dbg_declare(ptr %1, !76, !DIExpression(), !80)
  store i32 200, ptr %1, align 4, !dbg !81, !tbaa !24
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !82
    #dbg_declare(ptr %2, !77, !DIExpression(), !83)
  %3 = load i32, ptr %1, align 4, !dbg !84, !tbaa !24
  %4 = trunc i32 %3 to i8, !dbg !85
  store i8 %4, ptr %2, align 1, !dbg !86, !tbaa !87
  %5 = load i8, ptr %2, align 1, !dbg !88, !tbaa !87
  %6 = sext i8 %5 to i32, !dbg !88
  %7 = ashr i32 %6, 2, !dbg !89
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !90
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !90
  ret i32 %7, !dbg !91
}

; Function Attrs: nounwind uwtable
define dso_local i64 @high_half() #0 !dbg !92 {
  %1 = alloca i64, align 8
  %2 = alloca i128, align 16
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !99
    #dbg_declare(ptr %1, !97, !DIExpression(), !100)
  store i64 -1, ptr %1, align 8, !dbg !101, !tbaa !102
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !104
    #dbg_declare(ptr %2, !98, !DIExpression(), !105)
  %3 = load i64, ptr %1, align 8, !dbg !106, !tbaa !102
  %4 = zext i64 %3 to i128, !dbg !107
  %5 = load i64, ptr %1, align 8, !dbg !108, !tbaa !102
  %6 = zext i64 %5 to i128, !dbg !108
  %7 = mul i128 %4, %6, !dbg !109
  store i128 %7, ptr %2, align 16, !dbg !110, !tbaa !111
  %8 = load i128, ptr %2, align 16, !dbg !113, !tbaa !111
  %9 = lshr i128 %8, 64, !dbg !114
  %10 = trunc i128 %9 to i64, !dbg !115
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !116
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !116
  ret i64 %10, !dbg !117
}

; Function Attrs: nounwind uwtable
define dso_local double @observed() #0 !dbg !118 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #4, !dbg !122
    #dbg_declare(ptr %1, !120, !DIExpression(), !123)
  store volatile double 1.500000e+00, ptr %1, align 8, !dbg !124, !tbaa !38
  %2 = load volatile double, ptr %1, align 8, !dbg !125, !tbaa !38
  %3 = fmul double %2, 2.000000e+00, !dbg !126
  call void @llvm.lifetime.end.p0(ptr %1) #4, !dbg !127
  ret double %3, !dbg !128
}

; Function Attrs: nounwind uwtable
define dso_local x86_fp80 @harmonic(i32 noundef %0) #0 !dbg !129 {
  %2 = alloca i32, align 4
  %3 = alloca x86_fp80, align 16
  %4 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !24
    #dbg_declare(ptr %2, !134, !DIExpression(), !138)
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !139
    #dbg_declare(ptr %3, !135, !DIExpression(), !140)
  store x86_fp80 0xK00000000000000000000, ptr %3, align 16, !dbg !141, !tbaa !142
  call void @llvm.lifetime.start.p0(ptr %4) #4, !dbg !144
    #dbg_declare(ptr %4, !136, !DIExpression(), !145)
  store i32 1, ptr %4, align 4, !dbg !146, !tbaa !24
  br label %5, !dbg !144

5:                                                ; preds = %16, %1
  %6 = load i32, ptr %4, align 4, !dbg !147, !tbaa !24
  %7 = load i32, ptr %2, align 4, !dbg !149, !tbaa !24
  %8 = icmp sle i32 %6, %7, !dbg !150
  br i1 %8, label %10, label %9, !dbg !151

9:                                                ; preds = %5
  call void @llvm.lifetime.end.p0(ptr %4) #4, !dbg !152
  br label %19

10:                                               ; preds = %5
  %11 = load i32, ptr %4, align 4, !dbg !153, !tbaa !24
  %12 = sitofp i32 %11 to x86_fp80, !dbg !153
  %13 = fdiv x86_fp80 0xK3FFF8000000000000000, %12, !dbg !154
  %14 = load x86_fp80, ptr %3, align 16, !dbg !155, !tbaa !142
  %15 = fadd x86_fp80 %14, %13, !dbg !156
  store x86_fp80 %15, ptr %3, align 16, !dbg !157, !tbaa !142
  br label %16, !dbg !158

16:                                               ; preds = %10
  %17 = load i32, ptr %4, align 4, !dbg !159, !tbaa !24
  %18 = add nsw i32 %17, 1, !dbg !160
  store i32 %18, ptr %4, align 4, !dbg !161, !tbaa !24
  br label %5, !dbg !152, !llvm.loop !162

19:                                               ; preds = %9
  %20 = load x86_fp80, ptr %3, align 16, !dbg !167, !tbaa !142
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !168
  ret x86_fp80 %20, !dbg !169
}

; Function Attrs: nounwind uwtable
define dso_local i32 @main() #0 !dbg !170 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.header, align 4
  %3 = alloca <4 x i32>, align 16
  store i32 0, ptr %1, align 4
  call void @llvm.lifetime.start.p0(ptr %2) #4, !dbg !183
    #dbg_declare(ptr %2, !172, !DIExpression(), !184)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 @__const.main.h, i64 4, i1 false), !dbg !185
  call void @llvm.lifetime.start.p0(ptr %3) #4, !dbg !186
    #dbg_declare(ptr %3, !178, !DIExpression(), !187)
  store <4 x i32> <i32 1, i32 2, i32 3, i32 4>, ptr %3, align 16, !dbg !188, !tbaa !87
  %4 = load <4 x i32>, ptr %3, align 16, !dbg !189, !tbaa !87
  %5 = load <4 x i32>, ptr %3, align 16, !dbg !190, !tbaa !87
  %6 = mul <4 x i32> %4, %5, !dbg !191
  %7 = load i16, ptr %2, align 4, !dbg !192
  %8 = and i16 %7, 7, !dbg !192
  %9 = zext i16 %8 to i32, !dbg !192
  %10 = insertelement <4 x i32> poison, i32 %9, i64 0, !dbg !193
  %11 = shufflevector <4 x i32> %10, <4 x i32> poison, <4 x i32> zeroinitializer, !dbg !193
  %12 = add <4 x i32> %6, %11, !dbg !194
  store <4 x i32> %12, ptr %3, align 16, !dbg !195, !tbaa !87
  %13 = call double @inexact(), !dbg !196
  %14 = call float @third(), !dbg !197
  %15 = fpext float %14 to double, !dbg !197
  %16 = call i32 @unordered(), !dbg !198
  %17 = call i32 @narrowed(), !dbg !199
  %18 = call i32 (ptr, ...) @printf(ptr noundef @.str, double noundef %13, double noundef %15, i32 noundef %16, i32 noundef %17), !dbg !200
  %19 = call i64 @high_half(), !dbg !201
  %20 = call double @observed(), !dbg !202
  %21 = call x86_fp80 @harmonic(i32 noundef 10), !dbg !203
  %22 = load <4 x i32>, ptr %3, align 16, !dbg !204, !tbaa !87
  %23 = extractelement <4 x i32> %22, i32 3, !dbg !204
  %24 = load i16, ptr %2, align 4, !dbg !205
  %25 = ashr i16 %24, 3, !dbg !205
  %26 = sext i16 %25 to i32, !dbg !205
  %27 = add nsw i32 %23, %26, !dbg !206
  %28 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %19, double noundef %20, x86_fp80 noundef %21, i32 noundef %27), !dbg !207
  call void @llvm.lifetime.end.p0(ptr %3) #4, !dbg !208
  call void @llvm.lifetime.end.p0(ptr %2) #4, !dbg !208
  ret i32 0, !dbg !209
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare !dbg !210 i32 @printf(ptr noundef, ...) #3

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }

!llvm.dbg.cu = !{!12}
!llvm.module.flags = !{!17, !18, !19, !20, !21, !22}
!llvm.ident = !{!23}
!llvm.errno.tbaa = !{!24}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 49, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "numbers.c", directory: ".", checksumkind: CSK_MD5, checksum: "38abb4f5677a0a5a12a774ec9f4ae938")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 144, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!5 = !{!6}
!6 = !DISubrange(count: 18)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(scope: null, file: !2, line: 50, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 152, elements: !10)
!10 = !{!11}
!11 = !DISubrange(count: 19)
!12 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !13, globals: !16, splitDebugInlining: false, nameTableKind: None)
!13 = !{!14, !15}
!14 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !{!0, !7}
!17 = !{i32 7, !"Dwarf Version", i32 5}
!18 = !{i32 2, !"Debug Info Version", i32 3}
!19 = !{i32 1, !"wchar_size", i32 4}
!20 = !{i32 8, !"PIC Level", i32 2}
!21 = !{i32 7, !"PIE Level", i32 2}
!22 = !{i32 7, !"uwtable", i32 2}
!23 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!24 = !{!25, !25, i64 0}
!25 = !{!"int", !26, i64 0}
!26 = !{!"omnipotent char", !27, i64 0}
!27 = !{!"Simple C/C++ TBAA"}
!28 = distinct !DISubprogram(name: "inexact", scope: !2, file: !2, line: 7, type: !29, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !32, keyInstructions: true)
!29 = !DISubroutineType(types: !30)
!30 = !{!31}
!31 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!32 = !{!33, !34}
!33 = !DILocalVariable(name: "tenth", scope: !28, file: !2, line: 8, type: !31)
!34 = !DILocalVariable(name: "fifth", scope: !28, file: !2, line: 8, type: !31)
!35 = !DILocation(line: 8, column: 3, scope: !28)
!36 = !DILocation(line: 8, column: 10, scope: !28)
!37 = !DILocation(line: 8, column: 10, scope: !28, atomGroup: 1, atomRank: 1)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !26, i64 0}
!40 = !DILocation(line: 8, column: 23, scope: !28)
!41 = !DILocation(line: 8, column: 23, scope: !28, atomGroup: 2, atomRank: 1)
!42 = !DILocation(line: 9, column: 10, scope: !28)
!43 = !DILocation(line: 9, column: 18, scope: !28)
!44 = !DILocation(line: 9, column: 16, scope: !28, atomGroup: 4, atomRank: 2)
!45 = !DILocation(line: 10, column: 1, scope: !28)
!46 = !DILocation(line: 9, column: 3, scope: !28, atomGroup: 4, atomRank: 1)
!47 = distinct !DISubprogram(name: "third", scope: !2, file: !2, line: 12, type: !48, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !51, keyInstructions: true)
!48 = !DISubroutineType(types: !49)
!49 = !{!50}
!50 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!51 = !{!52}
!52 = !DILocalVariable(name: "parts", scope: !47, file: !2, line: 13, type: !15)
!53 = !DILocation(line: 13, column: 3, scope: !47)
!54 = !DILocation(line: 13, column: 7, scope: !47)
!55 = !DILocation(line: 13, column: 7, scope: !47, atomGroup: 1, atomRank: 1)
!56 = !DILocation(line: 14, column: 17, scope: !47)
!57 = !DILocation(line: 14, column: 15, scope: !47, atomGroup: 3, atomRank: 2)
!58 = !DILocation(line: 15, column: 1, scope: !47)
!59 = !DILocation(line: 14, column: 3, scope: !47, atomGroup: 3, atomRank: 1)
!60 = distinct !DISubprogram(name: "unordered", scope: !2, file: !2, line: 17, type: !61, scopeLine: 17, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !63, keyInstructions: true)
!61 = !DISubroutineType(types: !62)
!62 = !{!15}
!63 = !{!64}
!64 = !DILocalVariable(name: "nan", scope: !60, file: !2, line: 18, type: !31)
!65 = !DILocation(line: 18, column: 3, scope: !60)
!66 = !DILocation(line: 18, column: 10, scope: !60)
!67 = !DILocation(line: 18, column: 10, scope: !60, atomGroup: 1, atomRank: 1)
!68 = !DILocation(line: 19, column: 10, scope: !60)
!69 = !DILocation(line: 19, column: 17, scope: !60)
!70 = !DILocation(line: 19, column: 14, scope: !60, atomGroup: 3, atomRank: 3)
!71 = !DILocation(line: 19, column: 14, scope: !60, atomGroup: 3, atomRank: 2)
!72 = !DILocation(line: 20, column: 1, scope: !60)
!73 = !DILocation(line: 19, column: 3, scope: !60, atomGroup: 3, atomRank: 1)
!74 = distinct !DISubprogram(name: "narrowed", scope: !2, file: !2, line: 22, type: !61, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !75, keyInstructions: true)
!75 = !{!76, !77}
!76 = !DILocalVariable(name: "wide", scope: !74, file: !2, line: 23, type: !15)
!77 = !DILocalVariable(name: "narrow", scope: !74, file: !2, line: 24, type: !78)
!78 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!79 = !DILocation(line: 23, column: 3, scope: !74)
!80 = !DILocation(line: 23, column: 7, scope: !74)
!81 = !DILocation(line: 23, column: 7, scope: !74, atomGroup: 1, atomRank: 1)
!82 = !DILocation(line: 24, column: 3, scope: !74)
!83 = !DILocation(line: 24, column: 15, scope: !74)
!84 = !DILocation(line: 24, column: 24, scope: !74, atomGroup: 2, atomRank: 3)
!85 = !DILocation(line: 24, column: 24, scope: !74, atomGroup: 2, atomRank: 2)
!86 = !DILocation(line: 24, column: 15, scope: !74, atomGroup: 2, atomRank: 1)
!87 = !{!26, !26, i64 0}
!88 = !DILocation(line: 25, column: 10, scope: !74)
!89 = !DILocation(line: 25, column: 17, scope: !74, atomGroup: 4, atomRank: 2)
!90 = !DILocation(line: 26, column: 1, scope: !74)
!91 = !DILocation(line: 25, column: 3, scope: !74, atomGroup: 4, atomRank: 1)
!92 = distinct !DISubprogram(name: "high_half", scope: !2, file: !2, line: 28, type: !93, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !96, keyInstructions: true)
!93 = !DISubroutineType(types: !94)
!94 = !{!95}
!95 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!96 = !{!97, !98}
!97 = !DILocalVariable(name: "all", scope: !92, file: !2, line: 29, type: !95)
!98 = !DILocalVariable(name: "square", scope: !92, file: !2, line: 30, type: !14)
!99 = !DILocation(line: 29, column: 3, scope: !92)
!100 = !DILocation(line: 29, column: 22, scope: !92)
!101 = !DILocation(line: 29, column: 22, scope: !92, atomGroup: 1, atomRank: 1)
!102 = !{!103, !103, i64 0}
!103 = !{!"long long", !26, i64 0}
!104 = !DILocation(line: 30, column: 3, scope: !92)
!105 = !DILocation(line: 30, column: 21, scope: !92)
!106 = !DILocation(line: 30, column: 49, scope: !92)
!107 = !DILocation(line: 30, column: 30, scope: !92)
!108 = !DILocation(line: 30, column: 55, scope: !92)
!109 = !DILocation(line: 30, column: 53, scope: !92, atomGroup: 2, atomRank: 2)
!110 = !DILocation(line: 30, column: 21, scope: !92, atomGroup: 2, atomRank: 1)
!111 = !{!112, !112, i64 0}
!112 = !{!"__int128", !26, i64 0}
!113 = !DILocation(line: 31, column: 10, scope: !92)
!114 = !DILocation(line: 31, column: 17, scope: !92, atomGroup: 4, atomRank: 3)
!115 = !DILocation(line: 31, column: 10, scope: !92, atomGroup: 4, atomRank: 2)
!116 = !DILocation(line: 32, column: 1, scope: !92)
!117 = !DILocation(line: 31, column: 3, scope: !92, atomGroup: 4, atomRank: 1)
!118 = distinct !DISubprogram(name: "observed", scope: !2, file: !2, line: 34, type: !29, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !119, keyInstructions: true)
!119 = !{!120}
!120 = !DILocalVariable(name: "input", scope: !118, file: !2, line: 35, type: !121)
!121 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !31)
!122 = !DILocation(line: 35, column: 3, scope: !118)
!123 = !DILocation(line: 35, column: 19, scope: !118)
!124 = !DILocation(line: 35, column: 19, scope: !118, atomGroup: 1, atomRank: 1)
!125 = !DILocation(line: 36, column: 10, scope: !118)
!126 = !DILocation(line: 36, column: 16, scope: !118, atomGroup: 3, atomRank: 2)
!127 = !DILocation(line: 37, column: 1, scope: !118)
!128 = !DILocation(line: 36, column: 3, scope: !118, atomGroup: 3, atomRank: 1)
!129 = distinct !DISubprogram(name: "harmonic", scope: !2, file: !2, line: 39, type: !130, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !133, keyInstructions: true)
!130 = !DISubroutineType(types: !131)
!131 = !{!132, !15}
!132 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!133 = !{!134, !135, !136}
!134 = !DILocalVariable(name: "terms", arg: 1, scope: !129, file: !2, line: 39, type: !15)
!135 = !DILocalVariable(name: "sum", scope: !129, file: !2, line: 40, type: !132)
!136 = !DILocalVariable(name: "i", scope: !137, file: !2, line: 41, type: !15)
!137 = distinct !DILexicalBlock(scope: !129, file: !2, line: 41, column: 3)
!138 = !DILocation(line: 39, column: 26, scope: !129)
!139 = !DILocation(line: 40, column: 3, scope: !129)
!140 = !DILocation(line: 40, column: 15, scope: !129)
!141 = !DILocation(line: 40, column: 15, scope: !129, atomGroup: 1, atomRank: 1)
!142 = !{!143, !143, i64 0}
!143 = !{!"long double", !26, i64 0}
!144 = !DILocation(line: 41, column: 8, scope: !137)
!145 = !DILocation(line: 41, column: 12, scope: !137)
!146 = !DILocation(line: 41, column: 12, scope: !137, atomGroup: 2, atomRank: 1)
!147 = !DILocation(line: 41, column: 19, scope: !148)
!148 = distinct !DILexicalBlock(scope: !137, file: !2, line: 41, column: 3)
!149 = !DILocation(line: 41, column: 24, scope: !148)
!150 = !DILocation(line: 41, column: 21, scope: !148, atomGroup: 3, atomRank: 1)
!151 = !DILocation(line: 41, column: 3, scope: !137, atomGroup: 4, atomRank: 1)
!152 = !DILocation(line: 41, column: 3, scope: !148)
!153 = !DILocation(line: 41, column: 50, scope: !148)
!154 = !DILocation(line: 41, column: 48, scope: !148)
!155 = !DILocation(line: 41, column: 40, scope: !148)
!156 = !DILocation(line: 41, column: 40, scope: !148, atomGroup: 5, atomRank: 2)
!157 = !DILocation(line: 41, column: 40, scope: !148, atomGroup: 5, atomRank: 1)
!158 = !DILocation(line: 41, column: 36, scope: !148, atomGroup: 7, atomRank: 1)
!159 = !DILocation(line: 41, column: 32, scope: !148)
!160 = !DILocation(line: 41, column: 32, scope: !148, atomGroup: 6, atomRank: 2)
!161 = !DILocation(line: 41, column: 32, scope: !148, atomGroup: 6, atomRank: 1)
!162 = distinct !{!162, !163, !164, !165, !166}
!163 = !DILocation(line: 41, column: 3, scope: !137)
!164 = !DILocation(line: 41, column: 50, scope: !137)
!165 = !{!"llvm.loop.mustprogress"}
!166 = !{!"llvm.loop.unroll.disable"}
!167 = !DILocation(line: 42, column: 10, scope: !129, atomGroup: 9, atomRank: 2)
!168 = !DILocation(line: 43, column: 1, scope: !129)
!169 = !DILocation(line: 42, column: 3, scope: !129, atomGroup: 9, atomRank: 1)
!170 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 45, type: !61, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !12, retainedNodes: !171, keyInstructions: true)
!171 = !{!172, !178}
!172 = !DILocalVariable(name: "h", scope: !170, file: !2, line: 46, type: !173)
!173 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "header", file: !2, line: 5, size: 32, elements: !174)
!174 = !{!175, !177}
!175 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !173, file: !2, line: 5, baseType: !176, size: 3, flags: DIFlagBitField, extraData: i64 0)
!176 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!177 = !DIDerivedType(tag: DW_TAG_member, name: "offset", scope: !173, file: !2, line: 5, baseType: !15, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!178 = !DILocalVariable(name: "q", scope: !170, file: !2, line: 47, type: !179)
!179 = !DIDerivedType(tag: DW_TAG_typedef, name: "quad", file: !2, line: 4, baseType: !180)
!180 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 128, flags: DIFlagVector, elements: !181)
!181 = !{!182}
!182 = !DISubrange(count: 4)
!183 = !DILocation(line: 46, column: 3, scope: !170)
!184 = !DILocation(line: 46, column: 17, scope: !170)
!185 = !DILocation(line: 46, column: 17, scope: !170, atomGroup: 1, atomRank: 1)
!186 = !DILocation(line: 47, column: 3, scope: !170)
!187 = !DILocation(line: 47, column: 8, scope: !170)
!188 = !DILocation(line: 47, column: 8, scope: !170, atomGroup: 2, atomRank: 1)
!189 = !DILocation(line: 48, column: 7, scope: !170)
!190 = !DILocation(line: 48, column: 11, scope: !170)
!191 = !DILocation(line: 48, column: 9, scope: !170)
!192 = !DILocation(line: 48, column: 22, scope: !170)
!193 = !DILocation(line: 48, column: 15, scope: !170)
!194 = !DILocation(line: 48, column: 13, scope: !170, atomGroup: 3, atomRank: 2)
!195 = !DILocation(line: 48, column: 5, scope: !170, atomGroup: 3, atomRank: 1)
!196 = !DILocation(line: 49, column: 32, scope: !170)
!197 = !DILocation(line: 49, column: 43, scope: !170)
!198 = !DILocation(line: 49, column: 52, scope: !170)
!199 = !DILocation(line: 49, column: 65, scope: !170)
!200 = !DILocation(line: 49, column: 3, scope: !170)
!201 = !DILocation(line: 50, column: 33, scope: !170)
!202 = !DILocation(line: 50, column: 46, scope: !170)
!203 = !DILocation(line: 50, column: 58, scope: !170)
!204 = !DILocation(line: 50, column: 72, scope: !170)
!205 = !DILocation(line: 50, column: 81, scope: !170)
!206 = !DILocation(line: 50, column: 77, scope: !170)
!207 = !DILocation(line: 50, column: 3, scope: !170)
!208 = !DILocation(line: 52, column: 1, scope: !170)
!209 = !DILocation(line: 51, column: 3, scope: !170, atomGroup: 5, atomRank: 1)
!210 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !211, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!211 = !DISubroutineType(types: !212)
!212 = !{!15, !213, null}
!213 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !214, size: 64)
!214 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
