; RUN: gopt -passes=constfold,flags -opt-bisect-limit=1 %S/Inputs/watched.ll -o %t 2>&1 | FileCheck %s
; RUN: FileCheck %s --check-prefix=ONE < %t
; CHECK: BISECT: running pass (1) constfold on first
; CHECK-NEXT: BISECT: NOT running pass (2) constfold on "se'cond\0A"
; CHECK-NEXT: BISECT: NOT running pass (3) constfold on idle
; CHECK-NEXT: BISECT: NOT running pass (4) flags on first
; ONE: %sum = add i32 %w, 42
; ONE: %r = add i32 1, 2

; RUN: gopt -passes=flags -opt-bisect-limit=1 %S/Inputs/watched.ll | FileCheck %s --check-prefix=MODULE-PASS
; MODULE-PASS: %sum = add nuw nsw i32
; MODULE-PASS: %r = add i32 1, 2

; RUN: gopt %S/Inputs/watched.ll > %t.read
; RUN: gopt -passes=default -opt-bisect-limit=0 %S/Inputs/watched.ll | diff - %t.read

; RUN: gopt -passes=constfold,flags %S/Inputs/watched.ll > %t.whole
; RUN: gopt -passes=constfold,flags -opt-bisect-limit=-1 %S/Inputs/watched.ll -o %t 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LIST --implicit-check-not=NOT
; RUN: diff %t %t.whole
; LIST: BISECT: running pass (6) flags on idle
