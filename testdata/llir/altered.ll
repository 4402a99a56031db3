; RUN: not gopt -reader=llir -passes=default %s 2>&1 | FileCheck %s
; RUN: gopt -passes=default %s | FileCheck %s --check-prefix=KEPT

; CHECK: altered.ll:7:3: error: in @signalling: llir would change 'ret double 0x7FF0000000000001' to 'ret double 0x7FF8000000000000'
; KEPT: ret double 0x7FF0000000000001
define double @signalling() {
  ret double 0x7FF0000000000001
}
