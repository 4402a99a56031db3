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
define dso_local i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %2 = alloca %struct.Shape*, align 8
  %3 = alloca %struct.Trace, align 1
  %4 = alloca i8*, align 8
  %5 = alloca i32, align 4
  store %struct.Shape* %0, %struct.Shape** %2, align 8, !tbaa !5
  %6 = bitcast %struct.Trace* %3 to i8*
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %6) #8
  %7 = load %struct.Shape*, %struct.Shape** %2, align 8, !tbaa !5
  %8 = bitcast %struct.Shape* %7 to i32 (%struct.Shape*)***
  %9 = load i32 (%struct.Shape*)**, i32 (%struct.Shape*)*** %8, align 8, !tbaa !9
  %10 = getelementptr inbounds i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %9, i64 0
  %11 = load i32 (%struct.Shape*)*, i32 (%struct.Shape*)** %10, align 8
  %12 = invoke noundef i32 %11(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %7)
          to label %13 unwind label %15

13:                                               ; preds = %1
  call void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %3) #8
  %14 = bitcast %struct.Trace* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %14) #8
  ret i32 %12

15:                                               ; preds = %1
  %16 = landingpad { i8*, i32 }
          cleanup
  %17 = extractvalue { i8*, i32 } %16, 0
  store i8* %17, i8** %4, align 8
  %18 = extractvalue { i8*, i32 } %16, 1
  store i32 %18, i32* %5, align 4
  call void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %3) #8
  %19 = bitcast %struct.Trace* %3 to i8*
  call void @llvm.lifetime.end.p0i8(i64 1, i8* %19) #8
  br label %20

20:                                               ; preds = %15
  %21 = load i8*, i8** %4, align 8
  %22 = load i32, i32* %5, align 4
  %23 = insertvalue { i8*, i32 } undef, i8* %21, 0
  %24 = insertvalue { i8*, i32 } %23, i32 %22, 1
  resume { i8*, i32 } %24
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TraceD2Ev(%struct.Trace* noundef nonnull align 1 dereferenceable(1) %0) unnamed_addr #2 comdat align 2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %2 = alloca %struct.Trace*, align 8
  store %struct.Trace* %0, %struct.Trace** %2, align 8, !tbaa !5
  %3 = load %struct.Trace*, %struct.Trace** %2, align 8
  %4 = invoke i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([6 x i8], [6 x i8]* @.str.1, i64 0, i64 0))
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret void

6:                                                ; preds = %1
  %7 = landingpad { i8*, i32 }
          catch i8* null
  %8 = extractvalue { i8*, i32 } %7, 0
  call void @__clang_call_terminate(i8* %8) #9
  unreachable
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: mustprogress uwtable
define dso_local i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %3 = alloca i32, align 4
  %4 = alloca %struct.Shape*, align 8
  %5 = alloca %struct.Shape*, align 8
  %6 = alloca i32, align 4
  %7 = alloca i8*, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store %struct.Shape* %0, %struct.Shape** %4, align 8, !tbaa !5
  store %struct.Shape* %1, %struct.Shape** %5, align 8, !tbaa !5
  %11 = bitcast i32* %6 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %11) #8
  store i32 1, i32* %6, align 4, !tbaa !11
  %12 = load %struct.Shape*, %struct.Shape** %4, align 8, !tbaa !5
  %13 = invoke i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %12)
          to label %14 unwind label %22

14:                                               ; preds = %2
  %15 = load i32, i32* %6, align 4, !tbaa !11
  %16 = mul nsw i32 %15, 10
  store i32 %16, i32* %6, align 4, !tbaa !11
  %17 = load %struct.Shape*, %struct.Shape** %5, align 8, !tbaa !5
  %18 = invoke i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %17)
          to label %19 unwind label %22

19:                                               ; preds = %14
  %20 = load i32, i32* %6, align 4, !tbaa !11
  %21 = mul nsw i32 %20, 10
  store i32 %21, i32* %6, align 4, !tbaa !11
  br label %40

22:                                               ; preds = %14, %2
  %23 = landingpad { i8*, i32 }
          cleanup
          catch i8* bitcast (i8** @_ZTIi to i8*)
  %24 = extractvalue { i8*, i32 } %23, 0
  store i8* %24, i8** %7, align 8
  %25 = extractvalue { i8*, i32 } %23, 1
  store i32 %25, i32* %8, align 4
  br label %26

26:                                               ; preds = %22
  %27 = load i32, i32* %8, align 4
  %28 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #8
  %29 = icmp eq i32 %27, %28
  br i1 %29, label %30, label %45

30:                                               ; preds = %26
  %31 = bitcast i32* %9 to i8*
  call void @llvm.lifetime.start.p0i8(i64 4, i8* %31) #8
  %32 = load i8*, i8** %7, align 8
  %33 = call i8* @__cxa_begin_catch(i8* %32) #8
  %34 = bitcast i8* %33 to i32*
  %35 = load i32, i32* %34, align 4, !tbaa !11
  store i32 %35, i32* %9, align 4, !tbaa !11
  %36 = load i32, i32* %6, align 4, !tbaa !11
  %37 = load i32, i32* %9, align 4, !tbaa !11
  %38 = mul nsw i32 %36, %37
  store i32 %38, i32* %3, align 4
  store i32 1, i32* %10, align 4
  call void @__cxa_end_catch() #8
  %39 = bitcast i32* %9 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %39) #8
  br label %42

40:                                               ; preds = %19
  %41 = load i32, i32* %6, align 4, !tbaa !11
  store i32 %41, i32* %3, align 4
  store i32 1, i32* %10, align 4
  br label %42

42:                                               ; preds = %40, %30
  %43 = bitcast i32* %6 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %43) #8
  %44 = load i32, i32* %3, align 4
  ret i32 %44

45:                                               ; preds = %26
  %46 = bitcast i32* %6 to i8*
  call void @llvm.lifetime.end.p0i8(i64 4, i8* %46) #8
  br label %47

47:                                               ; preds = %45
  %48 = load i8*, i8** %7, align 8
  %49 = load i32, i32* %8, align 4
  %50 = insertvalue { i8*, i32 } undef, i8* %48, 0
  %51 = insertvalue { i8*, i32 } %50, i32 %49, 1
  resume { i8*, i32 } %51
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #3

declare i8* @__cxa_begin_catch(i8*)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #4 {
  %1 = alloca %struct.Tiles, align 8
  %2 = alloca %struct.Tiles.0, align 8
  %3 = bitcast %struct.Tiles* %1 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %3) #8
  call void @_ZN5TilesILi6EEC2Ei(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %1, i32 noundef 3)
  %4 = bitcast %struct.Tiles.0* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 16, i8* %4) #8
  call void @_ZN5TilesILi2EEC2Ei(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %2, i32 noundef -2)
  %5 = bitcast %struct.Tiles* %1 to %struct.Shape*
  %6 = call i32 @measure(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %5)
  %7 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %6)
  %8 = bitcast %struct.Tiles* %1 to %struct.Shape*
  %9 = bitcast %struct.Tiles* %1 to %struct.Shape*
  %10 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %8, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %9)
  %11 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %10)
  %12 = bitcast %struct.Tiles* %1 to %struct.Shape*
  %13 = bitcast %struct.Tiles.0* %2 to %struct.Shape*
  %14 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %12, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %13)
  %15 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %14)
  %16 = bitcast %struct.Tiles.0* %2 to %struct.Shape*
  %17 = bitcast %struct.Tiles* %1 to %struct.Shape*
  %18 = call i32 @progress(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %16, %struct.Shape* noundef nonnull align 8 dereferenceable(8) %17)
  %19 = call i32 (i8*, ...) @printf(i8* noundef getelementptr inbounds ([4 x i8], [4 x i8]* @.str, i64 0, i64 0), i32 noundef %18)
  %20 = bitcast %struct.Tiles.0* %2 to i8*
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %20) #8
  %21 = bitcast %struct.Tiles* %1 to i8*
  call void @llvm.lifetime.end.p0i8(i64 16, i8* %21) #8
  ret i32 0
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi6EEC2Ei(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca %struct.Tiles*, align 8
  %4 = alloca i32, align 4
  store %struct.Tiles* %0, %struct.Tiles** %3, align 8, !tbaa !5
  store i32 %1, i32* %4, align 4, !tbaa !11
  %5 = load %struct.Tiles*, %struct.Tiles** %3, align 8
  %6 = bitcast %struct.Tiles* %5 to %struct.Shape*
  call void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %6) #8
  %7 = bitcast %struct.Tiles* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5TilesILi6EE, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !tbaa !9
  %8 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %5, i32 0, i32 1
  %9 = load i32, i32* %4, align 4, !tbaa !11
  store i32 %9, i32* %8, align 8, !tbaa !13
  ret void
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi2EEC2Ei(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca %struct.Tiles.0*, align 8
  %4 = alloca i32, align 4
  store %struct.Tiles.0* %0, %struct.Tiles.0** %3, align 8, !tbaa !5
  store i32 %1, i32* %4, align 4, !tbaa !11
  %5 = load %struct.Tiles.0*, %struct.Tiles.0** %3, align 8
  %6 = bitcast %struct.Tiles.0* %5 to %struct.Shape*
  call void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %6) #8
  %7 = bitcast %struct.Tiles.0* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5TilesILi2EE, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !tbaa !9
  %8 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %5, i32 0, i32 1
  %9 = load i32, i32* %4, align 4, !tbaa !11
  store i32 %9, i32* %8, align 8, !tbaa !15
  ret void
}

declare i32 @printf(i8* noundef, ...) #5

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) #6 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #8
  call void @_ZSt9terminatev() #9
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(%struct.Shape* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 {
  %2 = alloca %struct.Shape*, align 8
  store %struct.Shape* %0, %struct.Shape** %2, align 8, !tbaa !5
  %3 = load %struct.Shape*, %struct.Shape** %2, align 8
  %4 = bitcast %struct.Shape* %3 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [3 x i8*] }, { [3 x i8*] }* @_ZTV5Shape, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8, !tbaa !9
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi6EE4areaEv(%struct.Tiles* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca %struct.Tiles*, align 8
  store %struct.Tiles* %0, %struct.Tiles** %2, align 8, !tbaa !5
  %3 = load %struct.Tiles*, %struct.Tiles** %2, align 8
  %4 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1
  %5 = load i32, i32* %4, align 8, !tbaa !13
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %12

7:                                                ; preds = %1
  %8 = call i8* @__cxa_allocate_exception(i64 4) #8
  %9 = bitcast i8* %8 to i32*
  %10 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1
  %11 = load i32, i32* %10, align 8, !tbaa !13
  store i32 %11, i32* %9, align 16, !tbaa !11
  call void @__cxa_throw(i8* %8, i8* bitcast (i8** @_ZTIi to i8*), i8* null) #10
  unreachable

12:                                               ; preds = %1
  %13 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1
  %14 = load i32, i32* %13, align 8, !tbaa !13
  %15 = getelementptr inbounds %struct.Tiles, %struct.Tiles* %3, i32 0, i32 1
  %16 = load i32, i32* %15, align 8, !tbaa !13
  %17 = mul nsw i32 %14, %16
  %18 = mul nsw i32 %17, 6
  ret i32 %18
}

declare void @__cxa_pure_virtual() unnamed_addr

declare i8* @__cxa_allocate_exception(i64)

declare void @__cxa_throw(i8*, i8*, i8*)

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi2EE4areaEv(%struct.Tiles.0* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca %struct.Tiles.0*, align 8
  store %struct.Tiles.0* %0, %struct.Tiles.0** %2, align 8, !tbaa !5
  %3 = load %struct.Tiles.0*, %struct.Tiles.0** %2, align 8
  %4 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1
  %5 = load i32, i32* %4, align 8, !tbaa !15
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %12

7:                                                ; preds = %1
  %8 = call i8* @__cxa_allocate_exception(i64 4) #8
  %9 = bitcast i8* %8 to i32*
  %10 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1
  %11 = load i32, i32* %10, align 8, !tbaa !15
  store i32 %11, i32* %9, align 16, !tbaa !11
  call void @__cxa_throw(i8* %8, i8* bitcast (i8** @_ZTIi to i8*), i8* null) #10
  unreachable

12:                                               ; preds = %1
  %13 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1
  %14 = load i32, i32* %13, align 8, !tbaa !15
  %15 = getelementptr inbounds %struct.Tiles.0, %struct.Tiles.0* %3, i32 0, i32 1
  %16 = load i32, i32* %15, align 8, !tbaa !15
  %17 = mul nsw i32 %14, %16
  %18 = mul nsw i32 %17, 2
  ret i32 %18
}

attributes #0 = { mustprogress uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }
attributes #2 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind readnone }
attributes #4 = { mustprogress norecurse uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noinline noreturn nounwind }
attributes #7 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn nounwind }
attributes #10 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"vtable pointer", !8, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"int", !7, i64 0}
!13 = !{!14, !12, i64 8}
!14 = !{!"_ZTS5TilesILi6EE", !12, i64 8}
!15 = !{!16, !12, i64 8}
!16 = !{!"_ZTS5TilesILi2EE", !12, i64 8}
