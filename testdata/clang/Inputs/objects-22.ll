; ModuleID = 'objects.cpp'
source_filename = "objects.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Trace = type { i8 }
%struct.Tiles = type <{ %struct.Shape, i32, [4 x i8] }>
%struct.Shape = type { ptr }
%struct.Tiles.0 = type <{ %struct.Shape, i32, [4 x i8] }>

$_ZN5TraceD2Ev = comdat any

$_ZN5TilesILi6EEC2Ei = comdat any

$_ZN5TilesILi2EEC2Ei = comdat any

$__clang_call_terminate = comdat any

$_ZN5ShapeC2Ev = comdat any

$_ZNK5TilesILi6EE4areaEv = comdat any

$_ZNK5TilesILi2EE4areaEv = comdat any

$_ZTV5TilesILi6EE = comdat any

$_ZTI5TilesILi6EE = comdat any

$_ZTS5TilesILi6EE = comdat any

$_ZTI5Shape = comdat any

$_ZTS5Shape = comdat any

$_ZTV5Shape = comdat any

$_ZTV5TilesILi2EE = comdat any

$_ZTI5TilesILi2EE = comdat any

$_ZTS5TilesILi2EE = comdat any

@_ZTIi = external constant ptr
@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"left \00", align 1
@_ZTV5TilesILi6EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5TilesILi6EE, ptr @_ZNK5TilesILi6EE4areaEv] }, comdat, align 8
@_ZTI5TilesILi6EE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS5TilesILi6EE, ptr @_ZTI5Shape }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS5TilesILi6EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi6EE\00", comdat, align 1
@_ZTI5Shape = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Shape }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Shape = linkonce_odr dso_local constant [7 x i8] c"5Shape\00", comdat, align 1
@_ZTV5Shape = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5Shape, ptr @__cxa_pure_virtual] }, comdat, align 8
@_ZTV5TilesILi2EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5TilesILi2EE, ptr @_ZNK5TilesILi2EE4areaEv] }, comdat, align 8
@_ZTI5TilesILi2EE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS5TilesILi2EE, ptr @_ZTI5Shape }, comdat, align 8
@_ZTS5TilesILi2EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi2EE\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %0) #0 personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.Trace, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %3) #8
  %6 = load ptr, ptr %2, align 8, !tbaa !9, !nonnull !12, !align !13
  %7 = load ptr, ptr %6, align 8, !tbaa !14
  %8 = getelementptr inbounds ptr, ptr %7, i64 0
  %9 = load ptr, ptr %8, align 8
  %10 = invoke noundef i32 %9(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %11 unwind label %12

11:                                               ; preds = %1
  call void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %3) #8
  call void @llvm.lifetime.end.p0(ptr %3) #8
  ret i32 %10

12:                                               ; preds = %1
  %13 = landingpad { ptr, i32 }
          cleanup
  %14 = extractvalue { ptr, i32 } %13, 0
  store ptr %14, ptr %4, align 8
  %15 = extractvalue { ptr, i32 } %13, 1
  store i32 %15, ptr %5, align 4
  call void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %3) #8
  call void @llvm.lifetime.end.p0(ptr %3) #8
  br label %16

16:                                               ; preds = %12
  %17 = load ptr, ptr %4, align 8
  %18 = load i32, ptr %5, align 4
  %19 = insertvalue { ptr, i32 } poison, ptr %17, 0
  %20 = insertvalue { ptr, i32 } %19, i32 %18, 1
  resume { ptr, i32 } %20
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %0) unnamed_addr #2 comdat align 2 personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !16
  %3 = load ptr, ptr %2, align 8
  %4 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1)
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret void

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  call void @__clang_call_terminate(ptr %8) #9
  unreachable
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress uwtable
define dso_local i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 personality ptr @__gxx_personality_v0 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !9
  store ptr %1, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(ptr %6) #8
  store i32 1, ptr %6, align 4, !tbaa !5
  %11 = load ptr, ptr %4, align 8, !tbaa !9, !nonnull !12, !align !13
  %12 = invoke i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %11)
          to label %13 unwind label %21

13:                                               ; preds = %2
  %14 = load i32, ptr %6, align 4, !tbaa !5
  %15 = mul nsw i32 %14, 10
  store i32 %15, ptr %6, align 4, !tbaa !5
  %16 = load ptr, ptr %5, align 8, !tbaa !9, !nonnull !12, !align !13
  %17 = invoke i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %16)
          to label %18 unwind label %21

18:                                               ; preds = %13
  %19 = load i32, ptr %6, align 4, !tbaa !5
  %20 = mul nsw i32 %19, 10
  store i32 %20, ptr %6, align 4, !tbaa !5
  br label %36

21:                                               ; preds = %13, %2
  %22 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi
  %23 = extractvalue { ptr, i32 } %22, 0
  store ptr %23, ptr %7, align 8
  %24 = extractvalue { ptr, i32 } %22, 1
  store i32 %24, ptr %8, align 4
  br label %25

25:                                               ; preds = %21
  %26 = load i32, ptr %8, align 4
  %27 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #8
  %28 = icmp eq i32 %26, %27
  br i1 %28, label %29, label %40

29:                                               ; preds = %25
  call void @llvm.lifetime.start.p0(ptr %9) #8
  %30 = load ptr, ptr %7, align 8
  %31 = call ptr @__cxa_begin_catch(ptr %30) #8
  %32 = load i32, ptr %31, align 4, !tbaa !5
  store i32 %32, ptr %9, align 4, !tbaa !5
  %33 = load i32, ptr %6, align 4, !tbaa !5
  %34 = load i32, ptr %9, align 4, !tbaa !5
  %35 = mul nsw i32 %33, %34
  store i32 %35, ptr %3, align 4
  store i32 1, ptr %10, align 4
  call void @__cxa_end_catch() #8
  call void @llvm.lifetime.end.p0(ptr %9) #8
  br label %38

36:                                               ; preds = %18
  %37 = load i32, ptr %6, align 4, !tbaa !5
  store i32 %37, ptr %3, align 4
  store i32 1, ptr %10, align 4
  br label %38

38:                                               ; preds = %36, %29
  call void @llvm.lifetime.end.p0(ptr %6) #8
  %39 = load i32, ptr %3, align 4
  ret i32 %39

40:                                               ; preds = %25
  call void @llvm.lifetime.end.p0(ptr %6) #8
  br label %41

41:                                               ; preds = %40
  %42 = load ptr, ptr %7, align 8
  %43 = load i32, ptr %8, align 4
  %44 = insertvalue { ptr, i32 } poison, ptr %42, 0
  %45 = insertvalue { ptr, i32 } %44, i32 %43, 1
  resume { ptr, i32 } %45
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #4 {
  %1 = alloca %struct.Tiles, align 8
  %2 = alloca %struct.Tiles.0, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #8
  call void @_ZN5TilesILi6EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %1, i32 noundef 3)
  call void @llvm.lifetime.start.p0(ptr %2) #8
  call void @_ZN5TilesILi2EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %2, i32 noundef -2)
  %3 = call i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %1)
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3)
  %5 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %1)
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %5)
  %7 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2)
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %7)
  %9 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %1)
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %9)
  call void @llvm.lifetime.end.p0(ptr %2) #8
  call void @llvm.lifetime.end.p0(ptr %1) #8
  ret i32 0
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi6EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !18
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5TilesILi6EE, i32 0, i32 0, i32 2), ptr %5, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw %struct.Tiles, ptr %5, i32 0, i32 1
  %7 = load i32, ptr %4, align 4, !tbaa !5
  store i32 %7, ptr %6, align 8, !tbaa !20
  ret void
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi2EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !23
  store i32 %1, ptr %4, align 4, !tbaa !5
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5TilesILi2EE, i32 0, i32 0, i32 2), ptr %5, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw %struct.Tiles.0, ptr %5, i32 0, i32 1
  %7 = load i32, ptr %4, align 4, !tbaa !5
  store i32 %7, ptr %6, align 8, !tbaa !25
  ret void
}

declare i32 @printf(ptr noundef, ...) #5

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #6 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #8
  call void @_ZSt9terminatev() #9
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !9
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5Shape, i32 0, i32 0, i32 2), ptr %3, align 8, !tbaa !14
  ret void
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi6EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !18
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1
  %5 = load i32, ptr %4, align 8, !tbaa !20
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %11

7:                                                ; preds = %1
  %8 = call ptr @__cxa_allocate_exception(i64 4) #8
  %9 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1
  %10 = load i32, ptr %9, align 8, !tbaa !20
  store i32 %10, ptr %8, align 16, !tbaa !5
  call void @__cxa_throw(ptr %8, ptr @_ZTIi, ptr null) #10
  unreachable

11:                                               ; preds = %1
  %12 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1
  %13 = load i32, ptr %12, align 8, !tbaa !20
  %14 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1
  %15 = load i32, ptr %14, align 8, !tbaa !20
  %16 = mul nsw i32 %13, %15
  %17 = mul nsw i32 %16, 6
  ret i32 %17
}

declare void @__cxa_pure_virtual() unnamed_addr

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi2EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !23
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1
  %5 = load i32, ptr %4, align 8, !tbaa !25
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %7, label %11

7:                                                ; preds = %1
  %8 = call ptr @__cxa_allocate_exception(i64 4) #8
  %9 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1
  %10 = load i32, ptr %9, align 8, !tbaa !25
  store i32 %10, ptr %8, align 16, !tbaa !5
  call void @__cxa_throw(ptr %8, ptr @_ZTIi, ptr null) #10
  unreachable

11:                                               ; preds = %1
  %12 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1
  %13 = load i32, ptr %12, align 8, !tbaa !25
  %14 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1
  %15 = load i32, ptr %14, align 8, !tbaa !25
  %16 = mul nsw i32 %13, %15
  %17 = mul nsw i32 %16, 2
  ret i32 %17
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { mustprogress norecurse uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nounwind }
attributes #9 = { noreturn nounwind }
attributes #10 = { noreturn }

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
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 _ZTS5Shape", !11, i64 0}
!11 = !{!"any pointer", !7, i64 0}
!12 = !{}
!13 = !{i64 8}
!14 = !{!15, !15, i64 0}
!15 = !{!"vtable pointer", !8, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"p1 _ZTS5Trace", !11, i64 0}
!18 = !{!19, !19, i64 0}
!19 = !{!"p1 _ZTS5TilesILi6EE", !11, i64 0}
!20 = !{!21, !6, i64 8}
!21 = !{!"_ZTS5TilesILi6EE", !22, i64 0, !6, i64 8}
!22 = !{!"_ZTS5Shape"}
!23 = !{!24, !24, i64 0}
!24 = !{!"p1 _ZTS5TilesILi2EE", !11, i64 0}
!25 = !{!26, !6, i64 8}
!26 = !{!"_ZTS5TilesILi2EE", !22, i64 0, !6, i64 8}
