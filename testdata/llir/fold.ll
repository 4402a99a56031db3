; RUN: gopt -reader=llir -passes=default %s | FileCheck %s

; CHECK-LABEL: define i32 @answer()
; CHECK-NEXT: ret i32 42
define i32 @answer() {
  %slot = alloca i32
  store i32 6, i32* %slot
  %six = load i32, i32* %slot
  %product = mul i32 %six, 7
  ret i32 %product
}

; LLVM 14 has nuw, but no nneg.
; CHECK-LABEL: @widen(
; CHECK: add nuw nsw i32
; CHECK-NEXT: zext i32
define i64 @widen(i8 %byte) {
  %word = zext i8 %byte to i32
  %sum = add i32 %word, 42
  %long = zext i32 %sum to i64
  ret i64 %long
}

; llir's parser has no alignment for a result, and gives the flag of cmpxchg the type i8.
; CHECK-LABEL: @exchange(
; CHECK: call nonnull align 4 i32* @cell()
; CHECK: extractvalue { i32, i1 } %pair, 1
define i1 @exchange() {
  %p = call nonnull align 4 i32* @cell()
  %pair = cmpxchg i32* %p, i32 0, i32 1 seq_cst seq_cst, align 4
  %done = extractvalue { i32, i1 } %pair, 1
  %failed = xor i1 %done, true
  ret i1 %failed
}

declare nonnull align 4 i32* @cell()
