; The test picks a case by deleting its prefix.
;ARG declare void @f(<8 x float>) "target-features"="+avx"
;ARG define void @g() { call void @f(<8 x float> zeroinitializer) ret void }

;RESULT define <8 x float> @f() { ret <8 x float> zeroinitializer }
;RESULT define void @g() "target-cpu"="haswell" { call <8 x float> @f() ret void }

;CALLERS declare void @f({ <8 x float> })
;CALLERS define void @first() { call void @f({ <8 x float> } zeroinitializer) ret void }
;CALLERS define void @g() "target-cpu"="haswell" { call void @f({ <8 x float> } zeroinitializer) ret void }

;POINTER define void @f(<8 x float> %v) { ret void }
;POINTER define void @g(ptr %p) "target-cpu"="haswell" { call void %p(<8 x float> zeroinitializer) ret void }

;Z13 declare void @f(<4 x i32>) "target-cpu"="z13"
;Z13 define void @g() { call void @f(<4 x i32> zeroinitializer) ret void }

;SOFT declare void @f({ float, float }) "target-cpu"="cortex-a9"
;SOFT define void @g() "use-soft-float"="true" { call void @f({ float, float } zeroinitializer) ret void }

;NO_D declare void @f({ double, double }) "target-features"="-d"
;HAS_D declare void @f({ double, double }) "target-features"="+d"

;COMPLEX declare { x86_fp80, x86_fp80 } @csqrtl({ x86_fp80, x86_fp80 })

;COPIED declare void @f({ i32, i32 }) "stack-protector-buffer-size"="8"

;MATCHED define void @f(<2 x float> %v) { ret void }
;MATCHED define void @g() "stack-protector-buffer-size"="8" { call void @f(<2 x float> zeroinitializer) ret void }

;SHIFTED declare void @f({ i64, i128, <8 x float> })

;MISFIT declare void @f(ptr byval(<8 x float>)) "target-features"="+avx" "stack-protector-buffer-size"="8"
;MISFIT define void @g() "target-features"="+avx" { call void @f({ <8 x float> } zeroinitializer) ret void }
