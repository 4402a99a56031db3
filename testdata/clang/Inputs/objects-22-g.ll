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
@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1, !dbg !0
@.str.1 = private unnamed_addr constant [6 x i8] c"left \00", align 1, !dbg !8
@_ZTV5TilesILi6EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5TilesILi6EE, ptr @_ZNK5TilesILi6EE4areaEv] }, comdat, align 8, !dbg !13
@_ZTI5TilesILi6EE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS5TilesILi6EE, ptr @_ZTI5Shape }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS5TilesILi6EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi6EE\00", comdat, align 1
@_ZTI5Shape = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Shape }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Shape = linkonce_odr dso_local constant [7 x i8] c"5Shape\00", comdat, align 1
@_ZTV5Shape = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5Shape, ptr @__cxa_pure_virtual] }, comdat, align 8, !dbg !17
@_ZTV5TilesILi2EE = linkonce_odr dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTI5TilesILi2EE, ptr @_ZNK5TilesILi2EE4areaEv] }, comdat, align 8, !dbg !34
@_ZTI5TilesILi2EE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS5TilesILi2EE, ptr @_ZTI5Shape }, comdat, align 8
@_ZTS5TilesILi2EE = linkonce_odr dso_local constant [13 x i8] c"5TilesILi2EE\00", comdat, align 1

; Function Attrs: mustprogress uwtable
define dso_local i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %0) #0 personality ptr @__gxx_personality_v0 !dbg !79 {
  %2 = alloca ptr, align 8
  %3 = alloca %struct.Trace, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %2, align 8, !tbaa !92
    #dbg_declare(ptr %2, !84, !DIExpression(), !95)
  call void @llvm.lifetime.start.p0(ptr %3) #8, !dbg !96
    #dbg_declare(ptr %3, !85, !DIExpression(), !97)
  %6 = load ptr, ptr %2, align 8, !dbg !98, !tbaa !92, !nonnull !99, !align !100
  %7 = load ptr, ptr %6, align 8, !dbg !101, !tbaa !102
  %8 = getelementptr inbounds ptr, ptr %7, i64 0, !dbg !101
  %9 = load ptr, ptr %8, align 8, !dbg !101
  %10 = invoke noundef i32 %9(ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %11 unwind label %12, !dbg !104

11:                                               ; preds = %1
  call void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %3) #8, !dbg !105
  call void @llvm.lifetime.end.p0(ptr %3) #8, !dbg !105
  ret i32 %10, !dbg !106

12:                                               ; preds = %1
  %13 = landingpad { ptr, i32 }
          cleanup, !dbg !105
  %14 = extractvalue { ptr, i32 } %13, 0, !dbg !105
  store ptr %14, ptr %4, align 8, !dbg !105
  %15 = extractvalue { ptr, i32 } %13, 1, !dbg !105
  store i32 %15, ptr %5, align 4, !dbg !105
  call void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %3) #8, !dbg !105
  call void @llvm.lifetime.end.p0(ptr %3) #8, !dbg !105
  br label %16, !dbg !105

16:                                               ; preds = %12
  %17 = load ptr, ptr %4, align 8, !dbg !105
  %18 = load i32, ptr %5, align 4, !dbg !105
  %19 = insertvalue { ptr, i32 } poison, ptr %17, 0, !dbg !105
  %20 = insertvalue { ptr, i32 } %19, i32 %18, 1, !dbg !105
  resume { ptr, i32 } %20, !dbg !105
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TraceD2Ev(ptr noundef nonnull align 1 dereferenceable(1) %0) unnamed_addr #2 comdat align 2 personality ptr @__gxx_personality_v0 !dbg !107 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !111
    #dbg_declare(ptr %2, !109, !DIExpression(), !113)
  %3 = load ptr, ptr %2, align 8
  %4 = invoke i32 (ptr, ...) @printf(ptr noundef @.str.1)
          to label %5 unwind label %6, !dbg !114

5:                                                ; preds = %1
  ret void, !dbg !116

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !114
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !114
  call void @__clang_call_terminate(ptr %8) #9, !dbg !114
  unreachable, !dbg !114
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress uwtable
define dso_local i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 personality ptr @__gxx_personality_v0 !dbg !117 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  store ptr %0, ptr %4, align 8, !tbaa !92
    #dbg_declare(ptr %4, !121, !DIExpression(), !125)
  store ptr %1, ptr %5, align 8, !tbaa !92
    #dbg_declare(ptr %5, !122, !DIExpression(), !126)
  call void @llvm.lifetime.start.p0(ptr %6) #8, !dbg !127
    #dbg_declare(ptr %6, !123, !DIExpression(), !128)
  store i32 1, ptr %6, align 4, !dbg !129, !tbaa !75
  %11 = load ptr, ptr %4, align 8, !dbg !130, !tbaa !92, !nonnull !99, !align !100
  %12 = invoke i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %11)
          to label %13 unwind label %21, !dbg !132

13:                                               ; preds = %2
  %14 = load i32, ptr %6, align 4, !dbg !133, !tbaa !75
  %15 = mul nsw i32 %14, 10, !dbg !134
  store i32 %15, ptr %6, align 4, !dbg !135, !tbaa !75
  %16 = load ptr, ptr %5, align 8, !dbg !136, !tbaa !92, !nonnull !99, !align !100
  %17 = invoke i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %16)
          to label %18 unwind label %21, !dbg !137

18:                                               ; preds = %13
  %19 = load i32, ptr %6, align 4, !dbg !138, !tbaa !75
  %20 = mul nsw i32 %19, 10, !dbg !139
  store i32 %20, ptr %6, align 4, !dbg !140, !tbaa !75
  br label %36, !dbg !141

21:                                               ; preds = %13, %2
  %22 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !142
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !142
  store ptr %23, ptr %7, align 8, !dbg !142
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !142
  store i32 %24, ptr %8, align 4, !dbg !142
  br label %25, !dbg !142

25:                                               ; preds = %21
  %26 = load i32, ptr %8, align 4, !dbg !141
  %27 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #8, !dbg !141
  %28 = icmp eq i32 %26, %27, !dbg !141
  br i1 %28, label %29, label %40, !dbg !141

29:                                               ; preds = %25
  call void @llvm.lifetime.start.p0(ptr %9) #8, !dbg !141
    #dbg_declare(ptr %9, !124, !DIExpression(), !143)
  %30 = load ptr, ptr %7, align 8, !dbg !141
  %31 = call ptr @__cxa_begin_catch(ptr %30) #8, !dbg !141
  %32 = load i32, ptr %31, align 4, !dbg !144, !tbaa !75
  store i32 %32, ptr %9, align 4, !dbg !145, !tbaa !75
  %33 = load i32, ptr %6, align 4, !dbg !146, !tbaa !75
  %34 = load i32, ptr %9, align 4, !dbg !148, !tbaa !75
  %35 = mul nsw i32 %33, %34, !dbg !149
  store i32 %35, ptr %3, align 4, !dbg !150
  store i32 1, ptr %10, align 4
  call void @__cxa_end_catch() #8, !dbg !151
  call void @llvm.lifetime.end.p0(ptr %9) #8, !dbg !151
  br label %38

36:                                               ; preds = %18
  %37 = load i32, ptr %6, align 4, !dbg !152, !tbaa !75
  store i32 %37, ptr %3, align 4, !dbg !153
  store i32 1, ptr %10, align 4
  br label %38, !dbg !153

38:                                               ; preds = %36, %29
  call void @llvm.lifetime.end.p0(ptr %6) #8, !dbg !154
  %39 = load i32, ptr %3, align 4, !dbg !155
  ret i32 %39, !dbg !156

40:                                               ; preds = %25
  call void @llvm.lifetime.end.p0(ptr %6) #8, !dbg !154
  br label %41, !dbg !154

41:                                               ; preds = %40
  %42 = load ptr, ptr %7, align 8, !dbg !154
  %43 = load i32, ptr %8, align 4, !dbg !154
  %44 = insertvalue { ptr, i32 } poison, ptr %42, 0, !dbg !154
  %45 = insertvalue { ptr, i32 } %44, i32 %43, 1, !dbg !154
  resume { ptr, i32 } %45, !dbg !154
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

; Function Attrs: mustprogress norecurse uwtable
define dso_local noundef i32 @main() #4 !dbg !157 {
  %1 = alloca %struct.Tiles, align 8
  %2 = alloca %struct.Tiles.0, align 8
  call void @llvm.lifetime.start.p0(ptr %1) #8, !dbg !161
    #dbg_declare(ptr %1, !159, !DIExpression(), !162)
  call void @_ZN5TilesILi6EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %1, i32 noundef 3), !dbg !162
  call void @llvm.lifetime.start.p0(ptr %2) #8, !dbg !163
    #dbg_declare(ptr %2, !160, !DIExpression(), !164)
  call void @_ZN5TilesILi2EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %2, i32 noundef -2), !dbg !164
  %3 = call i32 @measure(ptr noundef nonnull align 8 dereferenceable(8) %1), !dbg !165
  %4 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %3), !dbg !166
  %5 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %1), !dbg !167
  %6 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %5), !dbg !168
  %7 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2), !dbg !169
  %8 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %7), !dbg !170
  %9 = call i32 @progress(ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %1), !dbg !171
  %10 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %9), !dbg !172
  call void @llvm.lifetime.end.p0(ptr %2) #8, !dbg !173
  call void @llvm.lifetime.end.p0(ptr %1) #8, !dbg !173
  ret i32 0, !dbg !174
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi6EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 !dbg !175 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !180
    #dbg_declare(ptr %3, !177, !DIExpression(), !182)
  store i32 %1, ptr %4, align 4, !tbaa !75
    #dbg_declare(ptr %4, !179, !DIExpression(), !183)
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #8, !dbg !184
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5TilesILi6EE, i32 0, i32 0, i32 2), ptr %5, align 8, !dbg !185, !tbaa !102
  %6 = getelementptr inbounds nuw %struct.Tiles, ptr %5, i32 0, i32 1, !dbg !186
  %7 = load i32, ptr %4, align 4, !dbg !187, !tbaa !75
  store i32 %7, ptr %6, align 8, !dbg !188, !tbaa !189
  ret void, !dbg !192
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5TilesILi2EEC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 !dbg !193 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8, !tbaa !198
    #dbg_declare(ptr %3, !195, !DIExpression(), !200)
  store i32 %1, ptr %4, align 4, !tbaa !75
    #dbg_declare(ptr %4, !197, !DIExpression(), !201)
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #8, !dbg !202
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5TilesILi2EE, i32 0, i32 0, i32 2), ptr %5, align 8, !dbg !203, !tbaa !102
  %6 = getelementptr inbounds nuw %struct.Tiles.0, ptr %5, i32 0, i32 1, !dbg !204
  %7 = load i32, ptr %4, align 4, !dbg !205, !tbaa !75
  store i32 %7, ptr %6, align 8, !dbg !206, !tbaa !207
  ret void, !dbg !209
}

declare !dbg !210 i32 @printf(ptr noundef, ...) #5

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #6 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #8
  call void @_ZSt9terminatev() #9
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5ShapeC2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #7 comdat align 2 !dbg !214 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !92
    #dbg_declare(ptr %2, !220, !DIExpression(), !222)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @_ZTV5Shape, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !223, !tbaa !102
  ret void, !dbg !224
}

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi6EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 !dbg !225 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !180
    #dbg_declare(ptr %2, !227, !DIExpression(), !229)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1, !dbg !230
  %5 = load i32, ptr %4, align 8, !dbg !230, !tbaa !189
  %6 = icmp slt i32 %5, 0, !dbg !232
  br i1 %6, label %7, label %11, !dbg !233

7:                                                ; preds = %1
  %8 = call ptr @__cxa_allocate_exception(i64 4) #8, !dbg !234
  %9 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1, !dbg !235
  %10 = load i32, ptr %9, align 8, !dbg !235, !tbaa !189
  store i32 %10, ptr %8, align 16, !dbg !234, !tbaa !75
  call void @__cxa_throw(ptr %8, ptr @_ZTIi, ptr null) #10, !dbg !234
  unreachable, !dbg !234

11:                                               ; preds = %1
  %12 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1, !dbg !236
  %13 = load i32, ptr %12, align 8, !dbg !236, !tbaa !189
  %14 = getelementptr inbounds nuw %struct.Tiles, ptr %3, i32 0, i32 1, !dbg !237
  %15 = load i32, ptr %14, align 8, !dbg !237, !tbaa !189
  %16 = mul nsw i32 %13, %15, !dbg !238
  %17 = mul nsw i32 %16, 6, !dbg !239
  ret i32 %17, !dbg !240
}

declare void @__cxa_pure_virtual() unnamed_addr

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress uwtable
define linkonce_odr dso_local noundef i32 @_ZNK5TilesILi2EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #0 comdat align 2 !dbg !241 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8, !tbaa !198
    #dbg_declare(ptr %2, !243, !DIExpression(), !245)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1, !dbg !246
  %5 = load i32, ptr %4, align 8, !dbg !246, !tbaa !207
  %6 = icmp slt i32 %5, 0, !dbg !248
  br i1 %6, label %7, label %11, !dbg !249

7:                                                ; preds = %1
  %8 = call ptr @__cxa_allocate_exception(i64 4) #8, !dbg !250
  %9 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1, !dbg !251
  %10 = load i32, ptr %9, align 8, !dbg !251, !tbaa !207
  store i32 %10, ptr %8, align 16, !dbg !250, !tbaa !75
  call void @__cxa_throw(ptr %8, ptr @_ZTIi, ptr null) #10, !dbg !250
  unreachable, !dbg !250

11:                                               ; preds = %1
  %12 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1, !dbg !252
  %13 = load i32, ptr %12, align 8, !dbg !252, !tbaa !207
  %14 = getelementptr inbounds nuw %struct.Tiles.0, ptr %3, i32 0, i32 1, !dbg !253
  %15 = load i32, ptr %14, align 8, !dbg !253, !tbaa !207
  %16 = mul nsw i32 %13, %15, !dbg !254
  %17 = mul nsw i32 %16, 2, !dbg !255
  ret i32 %17, !dbg !256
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

!llvm.dbg.cu = !{!15}
!llvm.module.flags = !{!68, !69, !70, !71, !72, !73}
!llvm.ident = !{!74}
!llvm.errno.tbaa = !{!75}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 43, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "objects.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "2647b009942411167f4f0a5a834ae8e4")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 32, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 4)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 18, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 48, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 6)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5TilesILi6EE", scope: !15, file: !2, type: !19, isLocal: false, isDefinition: true, declaration: !52, align: 64)
!15 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !16, splitDebugInlining: false, nameTableKind: None)
!16 = !{!0, !8, !13, !17, !34}
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5Shape", scope: !15, file: !2, type: !19, isLocal: false, isDefinition: true, declaration: !20, align: 64)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !21, file: !2, baseType: !19, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!21 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", file: !2, line: 4, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !22, vtableHolder: !21, identifier: "_ZTS5Shape")
!22 = !{!23, !29}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !2, file: !2, baseType: !24, size: 64, flags: DIFlagArtificial)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !26, size: 64)
!26 = !DISubroutineType(types: !27)
!27 = !{!28}
!28 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!29 = !DISubprogram(name: "area", linkageName: "_ZNK5Shape4areaEv", scope: !21, file: !2, line: 5, type: !30, scopeLine: 5, containingType: !21, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{!28, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!33 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !21)
!34 = !DIGlobalVariableExpression(var: !35, expr: !DIExpression())
!35 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5TilesILi2EE", scope: !15, file: !2, type: !19, isLocal: false, isDefinition: true, declaration: !36, align: 64)
!36 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !37, file: !2, baseType: !19, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tiles<2>", file: !2, line: 8, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !38, vtableHolder: !21, templateParams: !50, identifier: "_ZTS5TilesILi2EE")
!38 = !{!39, !40, !41, !45}
!39 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !37, baseType: !21, extraData: i32 0)
!40 = !DIDerivedType(tag: DW_TAG_member, name: "edge", scope: !37, file: !2, line: 9, baseType: !28, size: 32, offset: 64)
!41 = !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi2EEC4Ei", scope: !37, file: !2, line: 10, type: !42, scopeLine: 10, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !44, !28}
!44 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!45 = !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi2EE4areaEv", scope: !37, file: !2, line: 11, type: !46, scopeLine: 11, containingType: !37, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{!28, !48}
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!49 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !37)
!50 = !{!51}
!51 = !DITemplateValueParameter(name: "Sides", type: !28, value: i32 2)
!52 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !53, file: !2, baseType: !19, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!53 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tiles<6>", file: !2, line: 8, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !54, vtableHolder: !21, templateParams: !66, identifier: "_ZTS5TilesILi6EE")
!54 = !{!55, !56, !57, !61}
!55 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !53, baseType: !21, extraData: i32 0)
!56 = !DIDerivedType(tag: DW_TAG_member, name: "edge", scope: !53, file: !2, line: 9, baseType: !28, size: 32, offset: 64)
!57 = !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi6EEC4Ei", scope: !53, file: !2, line: 10, type: !58, scopeLine: 10, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!58 = !DISubroutineType(types: !59)
!59 = !{null, !60, !28}
!60 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!61 = !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi6EE4areaEv", scope: !53, file: !2, line: 11, type: !62, scopeLine: 11, containingType: !53, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!62 = !DISubroutineType(types: !63)
!63 = !{!28, !64}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !65, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!65 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !53)
!66 = !{!67}
!67 = !DITemplateValueParameter(name: "Sides", type: !28, value: i32 6)
!68 = !{i32 7, !"Dwarf Version", i32 5}
!69 = !{i32 2, !"Debug Info Version", i32 3}
!70 = !{i32 1, !"wchar_size", i32 4}
!71 = !{i32 8, !"PIC Level", i32 2}
!72 = !{i32 7, !"PIE Level", i32 2}
!73 = !{i32 7, !"uwtable", i32 2}
!74 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!75 = !{!76, !76, i64 0}
!76 = !{!"int", !77, i64 0}
!77 = !{!"omnipotent char", !78, i64 0}
!78 = !{!"Simple C++ TBAA"}
!79 = distinct !DISubprogram(name: "measure", scope: !2, file: !2, line: 21, type: !80, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !83, keyInstructions: true)
!80 = !DISubroutineType(types: !81)
!81 = !{!28, !82}
!82 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !33, size: 64)
!83 = !{!84, !85}
!84 = !DILocalVariable(name: "shape", arg: 1, scope: !79, file: !2, line: 21, type: !82)
!85 = !DILocalVariable(name: "trace", scope: !79, file: !2, line: 22, type: !86)
!86 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Trace", file: !2, line: 17, size: 8, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !87, identifier: "_ZTS5Trace")
!87 = !{!88}
!88 = !DISubprogram(name: "~Trace", linkageName: "_ZN5TraceD4Ev", scope: !86, file: !2, line: 18, type: !89, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!89 = !DISubroutineType(types: !90)
!90 = !{null, !91}
!91 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !86, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!92 = !{!93, !93, i64 0}
!93 = !{!"p1 _ZTS5Shape", !94, i64 0}
!94 = !{!"any pointer", !77, i64 0}
!95 = !DILocation(line: 21, column: 37, scope: !79)
!96 = !DILocation(line: 22, column: 3, scope: !79)
!97 = !DILocation(line: 22, column: 9, scope: !79)
!98 = !DILocation(line: 23, column: 10, scope: !79)
!99 = !{}
!100 = !{i64 8}
!101 = !DILocation(line: 23, column: 16, scope: !79)
!102 = !{!103, !103, i64 0}
!103 = !{!"vtable pointer", !78, i64 0}
!104 = !DILocation(line: 23, column: 16, scope: !79, atomGroup: 2, atomRank: 2)
!105 = !DILocation(line: 24, column: 1, scope: !79)
!106 = !DILocation(line: 24, column: 1, scope: !79, atomGroup: 2, atomRank: 1)
!107 = distinct !DISubprogram(name: "~Trace", linkageName: "_ZN5TraceD2Ev", scope: !86, file: !2, line: 18, type: !89, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !88, retainedNodes: !108, keyInstructions: true)
!108 = !{!109}
!109 = !DILocalVariable(name: "this", arg: 1, scope: !107, type: !110, flags: DIFlagArtificial | DIFlagObjectPointer)
!110 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !86, size: 64)
!111 = !{!112, !112, i64 0}
!112 = !{!"p1 _ZTS5Trace", !94, i64 0}
!113 = !DILocation(line: 0, scope: !107)
!114 = !DILocation(line: 18, column: 14, scope: !115)
!115 = distinct !DILexicalBlock(scope: !107, file: !2, line: 18, column: 12)
!116 = !DILocation(line: 18, column: 31, scope: !107, atomGroup: 1, atomRank: 1)
!117 = distinct !DISubprogram(name: "progress", scope: !2, file: !2, line: 27, type: !118, scopeLine: 27, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !120, keyInstructions: true)
!118 = !DISubroutineType(types: !119)
!119 = !{!28, !82, !82}
!120 = !{!121, !122, !123, !124}
!121 = !DILocalVariable(name: "first", arg: 1, scope: !117, file: !2, line: 27, type: !82)
!122 = !DILocalVariable(name: "second", arg: 2, scope: !117, file: !2, line: 27, type: !82)
!123 = !DILocalVariable(name: "stage", scope: !117, file: !2, line: 28, type: !28)
!124 = !DILocalVariable(name: "edge", scope: !117, file: !2, line: 34, type: !28)
!125 = !DILocation(line: 27, column: 38, scope: !117)
!126 = !DILocation(line: 27, column: 58, scope: !117)
!127 = !DILocation(line: 28, column: 3, scope: !117)
!128 = !DILocation(line: 28, column: 7, scope: !117)
!129 = !DILocation(line: 28, column: 7, scope: !117, atomGroup: 1, atomRank: 1)
!130 = !DILocation(line: 30, column: 13, scope: !131)
!131 = distinct !DILexicalBlock(scope: !117, file: !2, line: 29, column: 7)
!132 = !DILocation(line: 30, column: 5, scope: !131)
!133 = !DILocation(line: 31, column: 13, scope: !131)
!134 = !DILocation(line: 31, column: 19, scope: !131, atomGroup: 2, atomRank: 2)
!135 = !DILocation(line: 31, column: 11, scope: !131, atomGroup: 2, atomRank: 1)
!136 = !DILocation(line: 32, column: 13, scope: !131)
!137 = !DILocation(line: 32, column: 5, scope: !131)
!138 = !DILocation(line: 33, column: 13, scope: !131)
!139 = !DILocation(line: 33, column: 19, scope: !131, atomGroup: 3, atomRank: 2)
!140 = !DILocation(line: 33, column: 11, scope: !131, atomGroup: 3, atomRank: 1)
!141 = !DILocation(line: 34, column: 3, scope: !131)
!142 = !DILocation(line: 38, column: 1, scope: !131)
!143 = !DILocation(line: 34, column: 16, scope: !117)
!144 = !DILocation(line: 34, column: 3, scope: !131, atomGroup: 4, atomRank: 2)
!145 = !DILocation(line: 34, column: 3, scope: !131, atomGroup: 4, atomRank: 1)
!146 = !DILocation(line: 35, column: 12, scope: !147)
!147 = distinct !DILexicalBlock(scope: !117, file: !2, line: 34, column: 22)
!148 = !DILocation(line: 35, column: 20, scope: !147)
!149 = !DILocation(line: 35, column: 18, scope: !147, atomGroup: 5, atomRank: 2)
!150 = !DILocation(line: 35, column: 5, scope: !147, atomGroup: 5, atomRank: 1)
!151 = !DILocation(line: 36, column: 3, scope: !147)
!152 = !DILocation(line: 37, column: 10, scope: !117, atomGroup: 6, atomRank: 2)
!153 = !DILocation(line: 37, column: 3, scope: !117, atomGroup: 6, atomRank: 1)
!154 = !DILocation(line: 38, column: 1, scope: !117)
!155 = !DILocation(line: 38, column: 1, scope: !117, atomGroup: 7, atomRank: 2)
!156 = !DILocation(line: 38, column: 1, scope: !117, atomGroup: 7, atomRank: 1)
!157 = distinct !DISubprogram(name: "main", scope: !2, file: !2, line: 40, type: !26, scopeLine: 40, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, retainedNodes: !158, keyInstructions: true)
!158 = !{!159, !160}
!159 = !DILocalVariable(name: "cube", scope: !157, file: !2, line: 41, type: !53)
!160 = !DILocalVariable(name: "broken", scope: !157, file: !2, line: 42, type: !37)
!161 = !DILocation(line: 41, column: 3, scope: !157)
!162 = !DILocation(line: 41, column: 12, scope: !157)
!163 = !DILocation(line: 42, column: 3, scope: !157)
!164 = !DILocation(line: 42, column: 12, scope: !157)
!165 = !DILocation(line: 43, column: 18, scope: !157)
!166 = !DILocation(line: 43, column: 3, scope: !157)
!167 = !DILocation(line: 44, column: 18, scope: !157)
!168 = !DILocation(line: 44, column: 3, scope: !157)
!169 = !DILocation(line: 45, column: 18, scope: !157)
!170 = !DILocation(line: 45, column: 3, scope: !157)
!171 = !DILocation(line: 46, column: 18, scope: !157)
!172 = !DILocation(line: 46, column: 3, scope: !157)
!173 = !DILocation(line: 47, column: 1, scope: !157)
!174 = !DILocation(line: 47, column: 1, scope: !157, atomGroup: 1, atomRank: 1)
!175 = distinct !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi6EEC2Ei", scope: !53, file: !2, line: 10, type: !58, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !57, retainedNodes: !176, keyInstructions: true)
!176 = !{!177, !179}
!177 = !DILocalVariable(name: "this", arg: 1, scope: !175, type: !178, flags: DIFlagArtificial | DIFlagObjectPointer)
!178 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !53, size: 64)
!179 = !DILocalVariable(name: "edge", arg: 2, scope: !175, file: !2, line: 10, type: !28)
!180 = !{!181, !181, i64 0}
!181 = !{!"p1 _ZTS5TilesILi6EE", !94, i64 0}
!182 = !DILocation(line: 0, scope: !175)
!183 = !DILocation(line: 10, column: 22, scope: !175)
!184 = !DILocation(line: 10, column: 12, scope: !175)
!185 = !DILocation(line: 10, column: 41, scope: !175)
!186 = !DILocation(line: 10, column: 30, scope: !175)
!187 = !DILocation(line: 10, column: 35, scope: !175, atomGroup: 1, atomRank: 2)
!188 = !DILocation(line: 10, column: 30, scope: !175, atomGroup: 1, atomRank: 1)
!189 = !{!190, !76, i64 8}
!190 = !{!"_ZTS5TilesILi6EE", !191, i64 0, !76, i64 8}
!191 = !{!"_ZTS5Shape"}
!192 = !DILocation(line: 10, column: 42, scope: !175, atomGroup: 2, atomRank: 1)
!193 = distinct !DISubprogram(name: "Tiles", linkageName: "_ZN5TilesILi2EEC2Ei", scope: !37, file: !2, line: 10, type: !42, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !41, retainedNodes: !194, keyInstructions: true)
!194 = !{!195, !197}
!195 = !DILocalVariable(name: "this", arg: 1, scope: !193, type: !196, flags: DIFlagArtificial | DIFlagObjectPointer)
!196 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!197 = !DILocalVariable(name: "edge", arg: 2, scope: !193, file: !2, line: 10, type: !28)
!198 = !{!199, !199, i64 0}
!199 = !{!"p1 _ZTS5TilesILi2EE", !94, i64 0}
!200 = !DILocation(line: 0, scope: !193)
!201 = !DILocation(line: 10, column: 22, scope: !193)
!202 = !DILocation(line: 10, column: 12, scope: !193)
!203 = !DILocation(line: 10, column: 41, scope: !193)
!204 = !DILocation(line: 10, column: 30, scope: !193)
!205 = !DILocation(line: 10, column: 35, scope: !193, atomGroup: 1, atomRank: 2)
!206 = !DILocation(line: 10, column: 30, scope: !193, atomGroup: 1, atomRank: 1)
!207 = !{!208, !76, i64 8}
!208 = !{!"_ZTS5TilesILi2EE", !191, i64 0, !76, i64 8}
!209 = !DILocation(line: 10, column: 42, scope: !193, atomGroup: 2, atomRank: 1)
!210 = !DISubprogram(name: "printf", scope: !2, file: !2, line: 2, type: !211, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!211 = !DISubroutineType(types: !212)
!212 = !{!28, !213, null}
!213 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!214 = distinct !DISubprogram(name: "Shape", linkageName: "_ZN5ShapeC2Ev", scope: !21, file: !2, line: 4, type: !215, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !218, retainedNodes: !219, keyInstructions: true)
!215 = !DISubroutineType(types: !216)
!216 = !{null, !217}
!217 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!218 = !DISubprogram(name: "Shape", linkageName: "_ZN5ShapeC4Ev", scope: !21, type: !215, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!219 = !{!220}
!220 = !DILocalVariable(name: "this", arg: 1, scope: !214, type: !221, flags: DIFlagArtificial | DIFlagObjectPointer)
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!222 = !DILocation(line: 0, scope: !214)
!223 = !DILocation(line: 4, column: 8, scope: !214)
!224 = !DILocation(line: 4, column: 8, scope: !214, atomGroup: 1, atomRank: 1)
!225 = distinct !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi6EE4areaEv", scope: !53, file: !2, line: 11, type: !62, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !61, retainedNodes: !226, keyInstructions: true)
!226 = !{!227}
!227 = !DILocalVariable(name: "this", arg: 1, scope: !225, type: !228, flags: DIFlagArtificial | DIFlagObjectPointer)
!228 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !65, size: 64)
!229 = !DILocation(line: 0, scope: !225)
!230 = !DILocation(line: 12, column: 9, scope: !231)
!231 = distinct !DILexicalBlock(scope: !225, file: !2, line: 12, column: 9)
!232 = !DILocation(line: 12, column: 14, scope: !231, atomGroup: 1, atomRank: 2)
!233 = !DILocation(line: 12, column: 14, scope: !231, atomGroup: 1, atomRank: 1)
!234 = !DILocation(line: 12, column: 19, scope: !231)
!235 = !DILocation(line: 12, column: 25, scope: !231)
!236 = !DILocation(line: 13, column: 12, scope: !225)
!237 = !DILocation(line: 13, column: 19, scope: !225)
!238 = !DILocation(line: 13, column: 17, scope: !225)
!239 = !DILocation(line: 13, column: 24, scope: !225, atomGroup: 2, atomRank: 2)
!240 = !DILocation(line: 13, column: 5, scope: !225, atomGroup: 2, atomRank: 1)
!241 = distinct !DISubprogram(name: "area", linkageName: "_ZNK5TilesILi2EE4areaEv", scope: !37, file: !2, line: 11, type: !46, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !15, declaration: !45, retainedNodes: !242, keyInstructions: true)
!242 = !{!243}
!243 = !DILocalVariable(name: "this", arg: 1, scope: !241, type: !244, flags: DIFlagArtificial | DIFlagObjectPointer)
!244 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !49, size: 64)
!245 = !DILocation(line: 0, scope: !241)
!246 = !DILocation(line: 12, column: 9, scope: !247)
!247 = distinct !DILexicalBlock(scope: !241, file: !2, line: 12, column: 9)
!248 = !DILocation(line: 12, column: 14, scope: !247, atomGroup: 1, atomRank: 2)
!249 = !DILocation(line: 12, column: 14, scope: !247, atomGroup: 1, atomRank: 1)
!250 = !DILocation(line: 12, column: 19, scope: !247)
!251 = !DILocation(line: 12, column: 25, scope: !247)
!252 = !DILocation(line: 13, column: 12, scope: !241)
!253 = !DILocation(line: 13, column: 19, scope: !241)
!254 = !DILocation(line: 13, column: 17, scope: !241)
!255 = !DILocation(line: 13, column: 24, scope: !241, atomGroup: 2, atomRank: 2)
!256 = !DILocation(line: 13, column: 5, scope: !241, atomGroup: 2, atomRank: 1)
