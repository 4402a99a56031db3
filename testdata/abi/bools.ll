; C reads the whole byte of a _Bool, and a store of an i1 leaves seven bits open.
; RUN: gopt -passes=abi -verify-each -mtriple=x86_64-linux-gnu %s | FileCheck %s
; RUN: gopt -passes=abi -verify-each -mtriple=riscv64-linux-gnu %s | FileCheck %s --check-prefix=RISCV

%nested = type { i16, [1 x { i8, i1 }] }

; CHECK-LABEL: define i32 @nested(i32 %s.part0)
; CHECK:      %[[WHOLE:[0-9]+]] = load %nested, ptr %[[IN:[0-9]+]]
; CHECK-NEXT: getelementptr inbounds i8, ptr %[[IN]], i32 3
; CHECK-NEXT: load i8
; CHECK-NEXT: %[[BIT:[0-9]+]] = trunc i8 %{{[0-9]+}} to i1
; CHECK-NEXT: %s = insertvalue %nested %[[WHOLE]], i1 %[[BIT]], 1, 0, 1
; CHECK:      store %nested %[[FROZEN:[0-9]+]], ptr %[[OUT:[0-9]+]]
; CHECK-NEXT: extractvalue %nested %[[FROZEN]], 1, 0, 1
; CHECK-NEXT: %[[BYTE:[0-9]+]] = zext i1 %{{[0-9]+}} to i8
; CHECK-NEXT: getelementptr inbounds i8, ptr %[[OUT]], i32 3
; CHECK-NEXT: store i8 %[[BYTE]]
; CHECK-NEXT: load i32, ptr %[[OUT]]
define %nested @nested(%nested %s) {
  ret %nested %s
}

; RISCV-LABEL: define void @as_part(i1 %s.part0, float %s.part1, ptr %to)
; RISCV: %[[BYTE:[0-9]+]] = zext i1 %s.part0 to i8
; RISCV-NEXT: store i8 %[[BYTE]]
define void @as_part({ i1, float } %s, ptr %to) {
  store { i1, float } %s, ptr %to
  ret void
}
