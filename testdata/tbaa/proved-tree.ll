; The classes form a tree with readable names, and a second run changes nothing.
; RUN: gopt -passes=tbaa -verify-each %s -o %t.ll
; RUN: FileCheck %s --check-prefixes=CHECK,MODULE < %t.ll
; RUN: gopt -passes=tbaa,tbaa %s | diff %t.ll -
; RUN: gopt -passes='tbaa<whole-program>' %s | FileCheck %s --check-prefixes=CHECK,PROGRAM

target datalayout = "e-i64:64"

@"odd\22\0A\FF" = internal global i8 0
@public = global i8 0
declare ptr @malloc(i64)

define void @main(ptr %outer, i1 %c) {
  %pair = call ptr @malloc(i64 8)
  %second = getelementptr i8, ptr %pair, i64 4
  %either = select i1 %c, ptr %pair, ptr %outer
; CHECK: store i64 0, ptr %pair, !tbaa ![[WHOLE_TAG:[0-9]+]]
; CHECK: store i32 0, ptr %pair, !tbaa ![[FIRST_TAG:[0-9]+]]
; CHECK: store i32 0, ptr %second, !tbaa ![[SECOND_TAG:[0-9]+]]
; CHECK: store i8 0, ptr %either{{$}}
; CHECK: store i8 0, ptr %outer{{$}}
; MODULE: store i8 0, ptr @public{{$}}
  store i64 0, ptr %pair
  store i32 0, ptr %pair
  store i32 0, ptr %second
  store i8 0, ptr %either
  store i8 0, ptr %outer
  store i8 0, ptr @public
  store i8 0, ptr @"odd\22\0A\FF"
  ret void
}

; MODULE: ![[ROOT:[0-9]+]] = !{!"gopt globals and heap of module {{[0-9a-f]+}}"}
; PROGRAM: ![[ROOT:[0-9]+]] = !{!"gopt globals and heap of program {{[0-9a-f]+}}"}
; CHECK: ![[WHOLE:[0-9]+]] = !{!"%pair in @main, bytes 0 to 7", ![[ROOT]], i64 0}
; CHECK: ![[WHOLE_TAG]] = !{![[WHOLE]], ![[WHOLE]], i64 0}
; CHECK: ![[FIRST:[0-9]+]] = !{!"%pair in @main, bytes 0 to 3", ![[WHOLE]], i64 0}
; CHECK: ![[FIRST_TAG]] = !{![[FIRST]], ![[FIRST]], i64 0}
; CHECK: ![[SECOND:[0-9]+]] = !{!"%pair in @main, bytes 4 to 7", ![[WHOLE]], i64 0}
; CHECK: ![[SECOND_TAG]] = !{![[SECOND]], ![[SECOND]], i64 0}
; PROGRAM: = !{!"@public, bytes 0 to 0", ![[ROOT]], i64 0}
; CHECK: = !{!"@\22odd{{.+}}0A{{.+}}FF\22, bytes 0 to 0", ![[ROOT]], i64 0}
