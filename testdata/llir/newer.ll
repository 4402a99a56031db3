; llir's lexer skips a word that it doesn't know, so only a comparison finds this.
; RUN: not gopt -reader=llir -passes=default %s 2>&1 | FileCheck %s

; CHECK: newer.ll:6:3: error: in @widen: llir would change '%long = zext nneg {{.*}}default reader
define i64 @widen(i32 %word) {
  %long = zext nneg i32 %word to i64
  ret i64 %long
}
