; ModuleID = 'objects.cpp'
source_filename = "objects.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Shape = type { i32 (...)** }
%struct.Trace = type { i8 }
%struct.Tiles = type <{ %struct.Shape, i32, [4 x i8] }>
%struct.Tiles.0 = type <{ %struct.Shape, i32, [4 x i8] }>

$_ZN5TraceD2Ev = comdat any

$_ZN5TilesILi6EEC2Ei = comdat any

$_ZN5TilesILi2EEC2Ei = comdat any

$__clang_call_terminate = comdat any

$_ZN5ShapeC2Ev = comdat any

$_ZNK5TilesILi6EE4areaEv = comdat any

$_ZNK5TilesILi2EE4areaEv = comdat any

$_ZTV5TilesILi6EE = comdat any

$_ZTS5TilesILi6EE = comdat any

$_ZTS5Shape = comdat any

$_ZTI5Shape = comdat any

$_ZTI5TilesILi6EE = comdat any

$_ZTV5Shape = comdat any

$_ZTV5TilesILi2EE = comdat any

$_ZTS5TilesILi2EE = comdat any

$_ZTI5TilesILi2EE = comdat any

@_ZTIi = external constant i8*
@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"left \00", align 1
@_ZTV5TilesILi6EE = linkonce_odr dso_local unnamed_addr constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI5TilesILi6EE to i8*), i8* bitcast (i32 (%struct.Tiles*)* @_ZNK5TilesILi6EE4areaEv to i8*)] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global i8*
@_ZTS5TilesILi6EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi6EE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTS5Shape = linkonce_odr dso_local constant [7 x i8] c"5Shape\00", comdat, align 1
@_ZTI5Shape = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Shape, i32 0, i32 0) }, comdat, align 8
@_ZTI5TilesILi6EE = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([13 x i8], [13 x i8]* @_ZTS5TilesILi6EE, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Shape to i8*) }, comdat, align 8
@_ZTV5Shape = linkonce_odr dso_local unnamed_addr constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast ({ i8*, i8* }* @_ZTI5Shape to i8*), i8* bitcast (void ()* @__cxa_pure_virtual to i8*)] }, comdat, align 8
@_ZTV5TilesILi2EE = linkonce_odr dso_local unnamed_addr constant { [3 x i8*] } { [3 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI5TilesILi2EE to i8*), i8* bitcast (i32 (%struct.Tiles.0*)* @_ZNK5TilesILi2EE4areaEv to i8*)] }, comdat, align 8
@_ZTS5TilesILi2EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi2EE\00", comdat, align 1
@_ZTI5TilesILi2EE = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([13 x i8], [13 x i8]* @_ZTS5TilesILi2EE, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Shape to i8*) }, comdat, align 8

; Function Attrs: mustprogress uwtable
define dso_local i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !53 {
  %2 = alloca %struct.Shape*, align 8
  %3 = alloca %struct.Trace, align 1
  %4 = alloca i8*, align 8
  %5 = alloca i32, align 4
  store %struct.Shape* %0, %struct.Shape** %2, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Shape** %2, metadata !58, metadata !DIExpression()), !dbg !70
  %6 = bitcast %struct.Trace* %3 to i8*, !dbg !71
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %6) #9, !dbg !71
  call void @llvm.dbg.declare(metadata %struct.Trace* %3, metadata !59, metadata !DIExpression()), !dbg !72
  %7 = load %struct.Shape*, %struct.Shape** %2, align 8, !dbg !73, !tbaa !66
  %8 = bitcast %struct.Shape* %7 to i32 (%struct.Shape*)***, !dbg !74
  %9 = load i32 (%struct.Shape*)**, i32 (%struct.Shape*)*** %8, align 8, !dbg !74, !tbaa !75
  %10 = getelementptr inbounds i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %9, i64 0, !dbg !74
  %11 = load i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %10, align 8, !dbg !74
  %12 = invoke noundef i32 %11(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %7)
          to label %13 unwind label %15, !dbg !74

13:                                               ; preds = %1
  call void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %3) #9, !dbg !77
  %14 = bitcast %struct.Trace* %3 to i8*, !dbg !77
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %14) #9, !dbg !77
  ret i32 %12, !dbg !77

15:                                               ; preds = %1
  %16 = landingpad { i8*, i32 }
          cleanup, !dbg !77
  %17 = extractvalue { i8*, i32 } %16, 0, !dbg !77
  store i8* %17, i8** %4, align 8, !dbg !77
  %18 = extractvalue { i8*, i32 } %16, 1, !dbg !77
  store i32 %18, i32* %5, align 4, !dbg !77
  call void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %3) #9, !dbg !77
  %19 = bitcast %struct.Trace* %3 to i8*, !dbg !77
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %19) #9, !dbg !77
  br label %20, !dbg !77

20:                                               ; preds = %15
  %21 = load i8*, i8** %4, align 8, !dbg !77
  %22 = load i32, i32* %5, align 4, !dbg !77
  %23 = insertvalue { i8*, i32 } undef, i8* %21, 0, !dbg !77
  %24 = insertvalue { i8*, i32 } %23, i32 %22, 1, !dbg !77
  resume { i8*, i32 } %24, !dbg !77
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %0) unnamed_addr #3 comdat align 2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !78 {
  %2 = alloca %struct.Trace*, align 8
  store %struct.Trace* %0, %struct.Trace** %2, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Trace** %2, metadata !80, metadata !DIExpression()), !dbg !82
  %3 = load %struct.Trace*, %struct.Trace** %2, align 8
  %4 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([6 x i8], [6 x i8]* @.str.1, i64 0, i64 0))
          to label %5 unwind label %6, !dbg !83

5:                                                ; preds = %1
  ret void, !dbg !85

6:                                                ; preds = %1
  %7 = landingpad { i8*, i32 }
          catch i8* null, !dbg !83
  %8 = extractvalue { i8*, i32 } %7, 0, !dbg !83
  call void @__clang_call_terminate(i8* %8) #10, !dbg !83
  unreachable, !dbg !83
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: mustprogress uwtable
define dso_local i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !86 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.Shape*, align 8
  %5 = alloca %struct.Shape*, align 8
  %6 = alloca i32, align 4
  %7 = alloca i8*, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store %struct.Shape* %0, %struct.Shape** %4, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Shape** %4, metadata !90, metadata !DIExpression()), !dbg !94
  store %struct.Shape* %1, %struct.Shape** %5, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Shape** %5, metadata !91, metadata !DIExpression()), !dbg !95
  %11 = bitcast i32* %6 to i8*, !dbg !96
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %11) #9, !dbg !96
  call void @llvm.dbg.declare(metadata i32* %6, metadata !92, metadata !DIExpression()), !dbg !97
  store i32 1, i32* %6, align 4, !dbg !97, !tbaa !98
  %12 = load %struct.Shape*, %struct.Shape** %4, align 8, !dbg !100, !tbaa !66
  %13 = invoke i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %12)
          to label %14 unwind label %22, !dbg !102

14:                                               ; preds = %2
  %15 = load i32, i32* %6, align 4, !dbg !103, !tbaa !98
  %16 = mul nsw i32 %15, 10, !dbg !104
  store i32 %16, i32* %6, align 4, !dbg !105, !tbaa !98
  %17 = load %struct.Shape*, %struct.Shape** %5, align 8, !dbg !106, !tbaa !66
  %18 = invoke i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %17)
          to label %19 unwind label %22, !dbg !107

19:                                               ; preds = %14
  %20 = load i32, i32* %6, align 4, !dbg !108, !tbaa !98
  %21 = mul nsw i32 %20, 10, !dbg !109
  store i32 %21, i32* %6, align 4, !dbg !110, !tbaa !98
  br label %40, !dbg !111

22:                                               ; preds = %14, %2
  %23 = landingpad { i8*, i32 }
          cleanup
          catch i8* bitcast (i8** @_ZTIi to i8*), !dbg !112
  %24 = extractvalue { i8*, i32 } %23, 0, !dbg !112
  store i8* %24, i8** %7, align 8, !dbg !112
  %25 = extractvalue { i8*, i32 } %23, 1, !dbg !112
  store i32 %25, i32* %8, align 4, !dbg !112
  br label %26, !dbg !112

26:                                               ; preds = %22
  %27 = load i32, i32* %8, align 4, !dbg !111
  %28 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #9, !dbg !111
  %29 = icmp eq i32 %27, %28, !dbg !111
  br i1 %29, label %30, label %45, !dbg !111

30:                                               ; preds = %26
  %31 = bitcast i32* %9 to i8*, !dbg !111
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %31) #9, !dbg !111
  call void @llvm.dbg.declare(metadata i32* %9, metadata !93, metadata !DIExpression()), !dbg !113
  %32 = load i8*, i8** %7, align 8, !dbg !111
  %33 = call i8* @__cxa_begin_catch(i8* %32) #9, !dbg !111
  %34 = bitcast i8* %33 to i32*, !dbg !111
  %35 = load i32, i32* %34, align 4, !dbg !111, !tbaa !98
  store i32 %35, i32* %9, align 4, !dbg !111, !tbaa !98
  %36 = load i32, i32* %6, align 4, !dbg !114, !tbaa !98
  %37 = load i32, i32* %9, align 4, !dbg !116, !tbaa !98
  %38 = mul nsw i32 %36, %37, !dbg !117
  store i32 %38, i32* %3, align 4, !dbg !118
  store i32 1, i32* %10, align 4
  call void @__cxa_end_catch() #9, !dbg !119
  %39 = bitcast i32* %9 to i8*, !dbg !119
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %39) #9, !dbg !119
  br label %42

40:                                               ; preds = %19
  %41 = load i32, i32* %6, align 4, !dbg !120, !tbaa !98
  store i32 %41, i32* %3, align 4, !dbg !121
  store i32 1, i32* %10, align 4
  br label %42, !dbg !121

42:                                               ; preds = %40, %30
  %43 = bitcast i32* %6 to i8*, !dbg !122
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %43) #9, !dbg !122
  %44 = load i32, i32* %3, align 4, !dbg !122
  ret i32 %44, !dbg !122

45:                                               ; preds = %26
  %46 = bitcast i32* %6 to i8*, !dbg !122
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %46) #9, !dbg !122
  br label %47, !dbg !122

47:                                               ; preds = %45
  %48 = load i8*, i8** %7, align 8, !dbg !122
  %49 = load i32, i32* %8, align 4, !dbg !122
  %50 = insertvalue { i8*, i32 } undef, i8* %48, 0, !dbg !122
  %51 = insertvalue { i8*, i32 } %50, i32 %49, 1, !dbg !122
  resume { i8*, i32 } %51, !dbg !122
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #4

declare i8* @__cxa_begin_catch(i8*)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #5 !dbg !123 {
  %1 = alloca %struct.Tiles, align 8
  %2 = alloca %struct.Tiles.0, align 8
  %3 = bitcast %struct.Tiles* %1 to i8*, !dbg !127
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %3) #9, !dbg !127
  call void @llvm.dbg.declare(metadata %struct.Tiles* %1, metadata !125, metadata !DIExpression()), !dbg !128
  call void @_ZN5TilesILi6EEC2Ei(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %1, i32 noundef 3), !dbg !128
  %4 = bitcast %struct.Tiles.0* %2 to i8*, !dbg !129
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %4) #9, !dbg !129
  call void @llvm.dbg.declare(metadata %struct.Tiles.0* %2, metadata !126, metadata !DIExpression()), !dbg !130
  call void @_ZN5TilesILi2EEC2Ei(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %2, i32 noundef -2), !dbg !130
  %5 = bitcast %struct.Tiles* %1 to %struct.Shape*, !dbg !131
  %6 = call i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %5), !dbg !132
  %7 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %6), !dbg !133
  %8 = bitcast %struct.Tiles* %1 to %struct.Shape*, !dbg !134
  %9 = bitcast %struct.Tiles* %1 to %struct.Shape*, !dbg !135
  %10 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %8, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %9), !dbg !136
  %11 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %10), !dbg !137
  %12 = bitcast %struct.Tiles* %1 to %struct.Shape*, !dbg !138
  %13 = bitcast %struct.Tiles.0* %2 to %struct.Shape*, !dbg !139
  %14 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %12, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %13), !dbg !140
  %15 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %14), !dbg !141
  %16 = bitcast %struct.Tiles.0* %2 to %struct.Shape*, !dbg !142
  %17 = bitcast %struct.Tiles* %1 to %struct.Shape*, !dbg !143
  %18 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %16, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %17), !dbg !144
  %19 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %18), !dbg !145
  %20 = bitcast %struct.Tiles.0* %2 to i8*, !dbg !146
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %20) #9, !dbg !146
  %21 = bitcast %struct.Tiles* %1 to i8*, !dbg !146
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %21) #9, !dbg !146
  ret i32 0, !dbg !146
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi6EEC2Ei(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #3 comdat align 2 !dbg !147 {
  %3 = alloca %struct.Tiles*, align 8
  %4 = alloca i32, align 4
  store %struct.Tiles* %0, %struct.Tiles** %3, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Tiles** %3, metadata !149, metadata !DIExpression()), !dbg !152
  store i32 %1, i32* %4, align 4, !tbaa !98
  call void @llvm.dbg.declare(metadata i32* %4, metadata !151, metadata !DIExpression()), !dbg !153
  %5 = load %struct.Tiles*, %struct.Tiles** %3, align 8
  %6 = bitcast %struct.Tiles* %5 to %struct.Shape*, !dbg !154
  call void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %6) #9, !dbg !155
  %7 = bitcast %struct.Tiles* %5 to i32 (...)***, !dbg !154
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5TilesILi6EE, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !dbg !154, !tbaa !75
  %8 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %5, i32 0, i32 1, !dbg !156
  %9 = load i32, i32* %4, align 4, !dbg !157, !tbaa !98
  store i32 %9, i32* %8, align 8, !dbg !156, !tbaa !158
  ret void, !dbg !160
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi2EEC2Ei(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #3 comdat align 2 !dbg !161 {
  %3 = alloca %struct.Tiles.0*, align 8
  %4 = alloca i32, align 4
  store %struct.Tiles.0* %0, %struct.Tiles.0** %3, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Tiles.0** %3, metadata !163, metadata !DIExpression()), !dbg !166
  store i32 %1, i32* %4, align 4, !tbaa !98
  call void @llvm.dbg.declare(metadata i32* %4, metadata !165, metadata !DIExpression()), !dbg !167
  %5 = load %struct.Tiles.0*, %struct.Tiles.0** %3, align 8
  %6 = bitcast %struct.Tiles.0* %5 to %struct.Shape*, !dbg !168
  call void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %6) #9, !dbg !169
  %7 = bitcast %struct.Tiles.0* %5 to i32 (...)***, !dbg !168
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5TilesILi2EE, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !dbg !168, !tbaa !75
  %8 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %5, i32 0, i32 1, !dbg !170
  %9 = load i32, i32* %4, align 4, !dbg !171, !tbaa !98
  store i32 %9, i32* %8, align 8, !dbg !170, !tbaa !172
  ret void, !dbg !174
}

declare i32 @printf(i8* noundef, ...) #6

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) #7 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #9
  call void @_ZSt9terminatev() #10
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #8 comdat align 2 !dbg !175 {
  %2 = alloca %struct.Shape*, align 8
  store %struct.Shape* %0, %struct.Shape** %2, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Shape** %2, metadata !181, metadata !DIExpression()), !dbg !183
  %3 = load %struct.Shape*, %struct.Shape** %2, align 8
  %4 = bitcast %struct.Shape* %3 to i32 (...)***, !dbg !184
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5Shape, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8, !dbg !184, !tbaa !75
  ret void, !dbg !184
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi6EE4areaEv(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 !dbg !185 {
  %2 = alloca %struct.Tiles*, align 8
  store %struct.Tiles* %0, %struct.Tiles** %2, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Tiles** %2, metadata !187, metadata !DIExpression()), !dbg !189
  %3 = load %struct.Tiles*, %struct.Tiles** %2, align 8
  %4 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1, !dbg !190
  %5 = load i32, i32* %4, align 8, !dbg !190, !tbaa !158
  %6 = icmp slt i32 %5, 0, !dbg !192
  br i1 %6, label %7, label %12, !dbg !193

7:                                                ; preds = %1
  %8 = call i8* @__cxa_allocate_exception(i64 4) #9, !dbg !194
  %9 = bitcast i8* %8 to i32*, !dbg !194
  %10 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1, !dbg !195
  %11 = load i32, i32* %10, align 8, !dbg !195, !tbaa !158
  store i32 %11, i32* %9, align 16, !dbg !194, !tbaa !98
  call void @__cxa_throw(i8* %8, i8* bitcast (i8** @_ZTIi to i8*), i8* null) #11, !dbg !194
  unreachable, !dbg !194

12:                                               ; preds = %1
  %13 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1, !dbg !196
  %14 = load i32, i32* %13, align 8, !dbg !196, !tbaa !158
  %15 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1, !dbg !197
  %16 = load i32, i32* %15, align 8, !dbg !197, !tbaa !158
  %17 = mul nsw i32 %14, %16, !dbg !198
  %18 = mul nsw i32 %17, 6, !dbg !199
  ret i32 %18, !dbg !200
}

declare void @__cxa_pure_virtual() unnamed_addr

declare i8* @__cxa_allocate_exception(i64)

declare void @__cxa_throw(i8*, i8*, i8*)

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi2EE4areaEv(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 !dbg !201 {
  %2 = alloca %struct.Tiles.0*, align 8
  store %struct.Tiles.0* %0, %struct.Tiles.0** %2, align 8, !tbaa !66
  call void @llvm.dbg.declare(metadata %struct.Tiles.0** %2, metadata !203, metadata !DIExpression()), !dbg !205
  %3 = load %struct.Tiles.0*, %struct.Tiles.0** %2, align 8
  %4 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1, !dbg !206
  %5 = load i32, i32* %4, align 8, !dbg !206, !tbaa !172
  %6 = icmp slt i32 %5, 0, !dbg !208
  br i1 %6, label %7, label %12, !dbg !209

7:                                                ; preds = %1
  %8 = call i8* @__cxa_allocate_exception(i64 4) #9, !dbg !210
  %9 = bitcast i8* %8 to i32*, !dbg !210
  %10 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1, !dbg !211
  %11 = load i32, i32* %10, align 8, !dbg !211, !tbaa !172
  store i32 %11, i32* %9, align 16, !dbg !210, !tbaa !98
  call void @__cxa_throw(i8* %8, i8* bitcast (i8** @_ZTIi to i8*), i8* null) #11, !dbg !210
  unreachable, !dbg !210

12:                                               ; preds = %1
  %13 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1, !dbg !212
  %14 = load i32, i32* %13, align 8, !dbg !212, !tbaa !172
  %15 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1, !dbg !213
  %16 = load i32, i32* %15, align 8, !dbg !213, !tbaa !172
  %17 = mul nsw i32 %14, %16, !dbg !214
  %18 = mul nsw i32 %17, 2, !dbg !215
  ret i32 %18, !dbg !216
}

attributes #0 = { mustprogress uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nofree nosync nounwind willreturn }
attributes #3 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind readnone }
attributes #5 = { mustprogress norecurse uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { noinline noreturn nounwind }
attributes #8 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nounwind }
attributes #10 = { noreturn nounwind }
attributes #11 = { noreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!46, !47, !48, !49, !50, !51}
!llvm.ident = !{!52}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "objects.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "2647b009942411167f4f0a5a834ae8e4")
!2 = !{!3, !6, !31}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tiles<6>", file: !1, line: 8, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !4, vtableHolder: !6, templateParams: !29, identifier: "_ZTS5TilesILi6EE")
!4 = !{!5, !19, !20, !24}
!5 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !3, baseType: !6, extraData: i32 0)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", file: !1, line: 4, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !7, vtableHolder: !6, identifier: "_ZTS5Shape")
!7 = !{!8, !14}
!8 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !1, file: !1, baseType: !9, size: 64, flags: DIFlagArtificial)
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !11, size: 64)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DISubprogram(name: "area", linkageName: "_ZNK5Shape4areaEv", scope: !6, file: !1, line: 5, type: !15, scopeLine: 5, containingType: !6, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!15 = !DISubroutineType(types: !16)
!16 = !{!13, !17}
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !6)
!19 = !DIDerivedType(tag: DW_TAG_member, name: "edge", scope: !3, file: !1, line: 9, baseType: !13, size: 32, offset: 64)
!20 = !DISubprogram(name: "Tiles", scope: !3, file: !1, line: 10, type: !21, scopeLine: 10, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !23, !13}
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!24 = !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi6EE4areaEv", scope: !3, file: !1, line: 11, type: !25, scopeLine: 11, containingType: !3, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!25 = !DISubroutineType(types: !26)
!26 = !{!13, !27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!28 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!29 = !{!30}
!30 = !DITemplateValueParameter(name: "Sides", type: !13, value: i32 6)
!31 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tiles<2>", file: !1, line: 8, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !32, vtableHolder: !6, templateParams: !44, identifier: "_ZTS5TilesILi2EE")
!32 = !{!33, !34, !35, !39}
!33 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !31, baseType: !6, extraData: i32 0)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "edge", scope: !31, file: !1, line: 9, baseType: !13, size: 32, offset: 64)
!35 = !DISubprogram(name: "Tiles", scope: !31, file: !1, line: 10, type: !36, scopeLine: 10, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !38, !13}
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!39 = !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi2EE4areaEv", scope: !31, file: !1, line: 11, type: !40, scopeLine: 11, containingType: !31, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{!13, !42}
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!43 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !31)
!44 = !{!45}
!45 = !DITemplateValueParameter(name: "Sides", type: !13, value: i32 2)
!46 = !{i32 7, !"Dwarf Version", i32 5}
!47 = !{i32 2, !"Debug Info Version", i32 3}
!48 = !{i32 1, !"wchar_size", i32 4}
!49 = !{i32 7, !"PIC Level", i32 2}
!50 = !{i32 7, !"PIE Level", i32 2}
!51 = !{i32 7, !"uwtable", i32 1}
!52 = !{!"Debian clang version 14.0.6"}
!53 = distinct !DISubprogram(name: "measure", scope: !1, file: !1, line: 21, type: !54, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !57)
!54 = !DISubroutineType(types: !55)
!55 = !{!13, !56}
!56 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !18, size: 64)
!57 = !{!58, !59}
!58 = !DILocalVariable(name: "shape", arg: 1, scope: !53, file: !1, line: 21, type: !56)
!59 = !DILocalVariable(name: "trace", scope: !53, file: !1, line: 22, type: !60)
!60 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Trace", file: !1, line: 17, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !61, identifier: "_ZTS5Trace")
!61 = !{!62}
!62 = !DISubprogram(name: "~Trace", scope: !60, file: !1, line: 18, type: !63, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!63 = !DISubroutineType(types: !64)
!64 = !{null, !65}
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!66 = !{!67, !67, i64 0}
!67 = !{!"any pointer", !68, i64 0}
!68 = !{!"omnipotent char", !69, i64 0}
!69 = !{!"Simple C++ TBAA"}
!70 = !DILocation(line: 21, column: 37, scope: !53)
!71 = !DILocation(line: 22, column: 3, scope: !53)
!72 = !DILocation(line: 22, column: 9, scope: !53)
!73 = !DILocation(line: 23, column: 10, scope: !53)
!74 = !DILocation(line: 23, column: 16, scope: !53)
!75 = !{!76, !76, i64 0}
!76 = !{!"vtable pointer", !69, i64 0}
!77 = !DILocation(line: 24, column: 1, scope: !53)
!78 = distinct !DISubprogram(name: "~Trace", linkageName: "_ZN5TraceD2Ev", scope: !60, file: !1, line: 18, type: !63, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !62, retainedNodes: !79)
!79 = !{!80}
!80 = !DILocalVariable(name: "this", arg: 1, scope: !78, type: !81, flags: DIFlagArtificial | DIFlagObjectPointer)
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !60, size: 64)
!82 = !DILocation(line: 0, scope: !78)
!83 = !DILocation(line: 18, column: 14, scope: !84)
!84 = distinct !DILexicalBlock(scope: !78, file: !1, line: 18, column: 12)
!85 = !DILocation(line: 18, column: 31, scope: !78)
!86 = distinct !DISubprogram(name: "progress", scope: !1, file: !1, line: 27, type: !87, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !89)
!87 = !DISubroutineType(types: !88)
!88 = !{!13, !56, !56}
!89 = !{!90, !91, !92, !93}
!90 = !DILocalVariable(name: "first", arg: 1, scope: !86, file: !1, line: 27, type: !56)
!91 = !DILocalVariable(name: "second", arg: 2, scope: !86, file: !1, line: 27, type: !56)
!92 = !DILocalVariable(name: "stage", scope: !86, file: !1, line: 28, type: !13)
!93 = !DILocalVariable(name: "edge", scope: !86, file: !1, line: 34, type: !13)
!94 = !DILocation(line: 27, column: 38, scope: !86)
!95 = !DILocation(line: 27, column: 58, scope: !86)
!96 = !DILocation(line: 28, column: 3, scope: !86)
!97 = !DILocation(line: 28, column: 7, scope: !86)
!98 = !{!99, !99, i64 0}
!99 = !{!"int", !68, i64 0}
!100 = !DILocation(line: 30, column: 13, scope: !101)
!101 = distinct !DILexicalBlock(scope: !86, file: !1, line: 29, column: 7)
!102 = !DILocation(line: 30, column: 5, scope: !101)
!103 = !DILocation(line: 31, column: 13, scope: !101)
!104 = !DILocation(line: 31, column: 19, scope: !101)
!105 = !DILocation(line: 31, column: 11, scope: !101)
!106 = !DILocation(line: 32, column: 13, scope: !101)
!107 = !DILocation(line: 32, column: 5, scope: !101)
!108 = !DILocation(line: 33, column: 13, scope: !101)
!109 = !DILocation(line: 33, column: 19, scope: !101)
!110 = !DILocation(line: 33, column: 11, scope: !101)
!111 = !DILocation(line: 34, column: 3, scope: !101)
!112 = !DILocation(line: 38, column: 1, scope: !101)
!113 = !DILocation(line: 34, column: 16, scope: !86)
!114 = !DILocation(line: 35, column: 12, scope: !115)
!115 = distinct !DILexicalBlock(scope: !86, file: !1, line: 34, column: 22)
!116 = !DILocation(line: 35, column: 20, scope: !115)
!117 = !DILocation(line: 35, column: 18, scope: !115)
!118 = !DILocation(line: 35, column: 5, scope: !115)
!119 = !DILocation(line: 36, column: 3, scope: !115)
!120 = !DILocation(line: 37, column: 10, scope: !86)
!121 = !DILocation(line: 37, column: 3, scope: !86)
!122 = !DILocation(line: 38, column: 1, scope: !86)
!123 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 40, type: !11, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !124)
!124 = !{!125, !126}
!125 = !DILocalVariable(name: "cube", scope: !123, file: !1, line: 41, type: !3)
!126 = !DILocalVariable(name: "broken", scope: !123, file: !1, line: 42, type: !31)
!127 = !DILocation(line: 41, column: 3, scope: !123)
!128 = !DILocation(line: 41, column: 12, scope: !123)
!129 = !DILocation(line: 42, column: 3, scope: !123)
!130 = !DILocation(line: 42, column: 12, scope: !123)
!131 = !DILocation(line: 43, column: 26, scope: !123)
!132 = !DILocation(line: 43, column: 18, scope: !123)
!133 = !DILocation(line: 43, column: 3, scope: !123)
!134 = !DILocation(line: 44, column: 27, scope: !123)
!135 = !DILocation(line: 44, column: 33, scope: !123)
!136 = !DILocation(line: 44, column: 18, scope: !123)
!137 = !DILocation(line: 44, column: 3, scope: !123)
!138 = !DILocation(line: 45, column: 27, scope: !123)
!139 = !DILocation(line: 45, column: 33, scope: !123)
!140 = !DILocation(line: 45, column: 18, scope: !123)
!141 = !DILocation(line: 45, column: 3, scope: !123)
!142 = !DILocation(line: 46, column: 27, scope: !123)
!143 = !DILocation(line: 46, column: 35, scope: !123)
!144 = !DILocation(line: 46, column: 18, scope: !123)
!145 = !DILocation(line: 46, column: 3, scope: !123)
!146 = !DILocation(line: 47, column: 1, scope: !123)
!147 = distinct !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi6EEC2Ei", scope: !3, file: !1, line: 10, type: !21, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !20, retainedNodes: !148)
!148 = !{!149, !151}
!149 = !DILocalVariable(name: "this", arg: 1, scope: !147, type: !150, flags: DIFlagArtificial | DIFlagObjectPointer)
!150 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!151 = !DILocalVariable(name: "edge", arg: 2, scope: !147, file: !1, line: 10, type: !13)
!152 = !DILocation(line: 0, scope: !147)
!153 = !DILocation(line: 10, column: 22, scope: !147)
!154 = !DILocation(line: 10, column: 41, scope: !147)
!155 = !DILocation(line: 10, column: 12, scope: !147)
!156 = !DILocation(line: 10, column: 30, scope: !147)
!157 = !DILocation(line: 10, column: 35, scope: !147)
!158 = !{!159, !99, i64 8}
!159 = !{!"_ZTS5TilesILi6EE", !99, i64 8}
!160 = !DILocation(line: 10, column: 42, scope: !147)
!161 = distinct !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi2EEC2Ei", scope: !31, file: !1, line: 10, type: !36, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !35, retainedNodes: !162)
!162 = !{!163, !165}
!163 = !DILocalVariable(name: "this", arg: 1, scope: !161, type: !164, flags: DIFlagArtificial | DIFlagObjectPointer)
!164 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!165 = !DILocalVariable(name: "edge", arg: 2, scope: !161, file: !1, line: 10, type: !13)
!166 = !DILocation(line: 0, scope: !161)
!167 = !DILocation(line: 10, column: 22, scope: !161)
!168 = !DILocation(line: 10, column: 41, scope: !161)
!169 = !DILocation(line: 10, column: 12, scope: !161)
!170 = !DILocation(line: 10, column: 30, scope: !161)
!171 = !DILocation(line: 10, column: 35, scope: !161)
!172 = !{!173, !99, i64 8}
!173 = !{!"_ZTS5TilesILi2EE", !99, i64 8}
!174 = !DILocation(line: 10, column: 42, scope: !161)
!175 = distinct !DISubprogram(name: "Shape", linkageName: "_ZN5ShapeC2Ev", scope: !6, file: !1, line: 4, type: !176, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !179, retainedNodes: !180)
!176 = !DISubroutineType(types: !177)
!177 = !{null, !178}
!178 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!179 = !DISubprogram(name: "Shape", scope: !6, type: !176, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!180 = !{!181}
!181 = !DILocalVariable(name: "this", arg: 1, scope: !175, type: !182, flags: DIFlagArtificial | DIFlagObjectPointer)
!182 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!183 = !DILocation(line: 0, scope: !175)
!184 = !DILocation(line: 4, column: 8, scope: !175)
!185 = distinct !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi6EE4areaEv", scope: !3, file: !1, line: 11, type: !25, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !24, retainedNodes: !186)
!186 = !{!187}
!187 = !DILocalVariable(name: "this", arg: 1, scope: !185, type: !188, flags: DIFlagArtificial | DIFlagObjectPointer)
!188 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64)
!189 = !DILocation(line: 0, scope: !185)
!190 = !DILocation(line: 12, column: 9, scope: !191)
!191 = distinct !DILexicalBlock(scope: !185, file: !1, line: 12, column: 9)
!192 = !DILocation(line: 12, column: 14, scope: !191)
!193 = !DILocation(line: 12, column: 9, scope: !185)
!194 = !DILocation(line: 12, column: 19, scope: !191)
!195 = !DILocation(line: 12, column: 25, scope: !191)
!196 = !DILocation(line: 13, column: 12, scope: !185)
!197 = !DILocation(line: 13, column: 19, scope: !185)
!198 = !DILocation(line: 13, column: 17, scope: !185)
!199 = !DILocation(line: 13, column: 24, scope: !185)
!200 = !DILocation(line: 13, column: 5, scope: !185)
!201 = distinct !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi2EE4areaEv", scope: !31, file: !1, line: 11, type: !40, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !39, retainedNodes: !202)
!202 = !{!203}
!203 = !DILocalVariable(name: "this", arg: 1, scope: !201, type: !204, flags: DIFlagArtificial | DIFlagObjectPointer)
!204 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!205 = !DILocation(line: 0, scope: !201)
!206 = !DILocation(line: 12, column: 9, scope: !207)
!207 = distinct !DILexicalBlock(scope: !201, file: !1, line: 12, column: 9)
!208 = !DILocation(line: 12, column: 14, scope: !207)
!209 = !DILocation(line: 12, column: 9, scope: !201)
!210 = !DILocation(line: 12, column: 19, scope: !207)
!211 = !DILocation(line: 12, column: 25, scope: !207)
!212 = !DILocation(line: 13, column: 12, scope: !201)
!213 = !DILocation(line: 13, column: 19, scope: !201)
!214 = !DILocation(line: 13, column: 17, scope: !201)
!215 = !DILocation(line: 13, column: 24, scope: !201)
!216 = !DILocation(line: 13, column: 5, scope: !201)
