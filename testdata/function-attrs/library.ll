; RUN: gopt -llvm-version=22 -passes=inferattrs -verify-each %s | FileCheck %s

; CHECK: declare i64 @strlen(ptr captures(none) readonly) [[READS:#[0-9]+]]
declare i64 @strlen(ptr)
; CHECK: declare ptr @strchr(ptr readonly, i32) [[READS]]
declare ptr @strchr(ptr, i32)
; CHECK: declare noalias ptr @malloc(i64) [[HEAP:#[0-9]+]]
declare ptr @malloc(i64)

; Another signature, an opt-out and a definition.
; CHECK: declare i32 @strcmp(i32, i32){{$}}
declare i32 @strcmp(i32, i32)
; CHECK: declare void @free(ptr){{$}}
declare void @free(ptr)
; CHECK: define i32 @abs(i32 %x) "no-builtin-free" {
define i32 @abs(i32 %x) "no-builtin-free" {
  ret i32 %x
}

; CHECK: attributes [[READS]] = { nounwind willreturn nofree nosync nocallback memory(argmem: read) }
; CHECK: attributes [[HEAP]] = { nounwind willreturn nofree memory(inaccessiblemem: readwrite, errnomem: write) }
