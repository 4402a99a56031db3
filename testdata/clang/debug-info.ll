; Variables keep their values, in the form that each release writes.
; RUN: gopt -passes=mem2reg,constfold %S/Inputs/control-14-g.ll \
; RUN:   | FileCheck %s --check-prefixes=CHECK,CALL --implicit-check-not='#dbg_'
; RUN: gopt -passes=mem2reg,constfold %S/Inputs/control-22-g.ll \
; RUN:   | FileCheck %s --check-prefixes=CHECK,RECORD --implicit-check-not=@llvm.dbg

; CHECK-LABEL: define {{.*}} @answer(
; CALL-NEXT: call void @llvm.dbg.value(metadata i32 6, metadata [[SIX:![0-9]+]],
; CALL-NEXT: call void @llvm.dbg.value(metadata i32 7, metadata [[SEVEN:![0-9]+]],
; RECORD-NEXT: #dbg_value(i32 6, [[SIX:![0-9]+]],
; RECORD-NEXT: #dbg_value(i32 7, [[SEVEN:![0-9]+]],
; CHECK: [[SIX]] = !DILocalVariable(name: "six"
; CHECK: [[SEVEN]] = !DILocalVariable(name: "seven"
