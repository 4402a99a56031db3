; RUN: rm -rf %t && mkdir -p %t && cd %t && cp %s in.ll
; RUN: gopt -passes=dot-cfg,dot-callgraph -disable-output in.ll 2>&1 | FileCheck %s --check-prefix=NOTES
; NOTES:      dot-callgraph: wrote "in.ll.callgraph.dot"
; NOTES-NEXT: dot-cfg: wrote ".choose.dot"
; NOTES-NEXT: dot-cfg: wrote ".main.dot"

; RUN: FileCheck %s --check-prefix=CFG < .choose.dot
; CFG:      digraph "CFG for 'choose' function" {
; CFG:      Node0x0 [{{.*}}label="{0:\l|switch i32 %x, label %loop [\l\ \ i32 7, label %end\l]\l|{<s0>def|<s1>7}}"];
; CFG-NEXT: Node0x0:s0 -> Node0x1;
; CFG-NEXT: Node0x0:s1 -> Node0x2;
; CFG-NEXT: Node0x1 [{{.*}}label="{loop:\l|%more = call i1 @ask(\<1 x i8\> zeroinitializer)\l{{.*}}|{<s0>T|<s1>F}}"];
; CFG-NEXT: Node0x1:s0 -> Node0x1;
; CFG-NEXT: Node0x1:s1 -> Node0x2;
; CFG-NEXT: Node0x2 [{{.*}}label="{end:\l|ret void\l}"];

; RUN: FileCheck %s --check-prefix=CALLS < in.ll.callgraph.dot
; CALLS:      digraph "Call graph: in.ll" {
; CALLS:      Node0x0 [shape=record,label="{ask}"];
; CALLS-NEXT: Node0x1 [shape=record,label="{choose}"];
; CALLS-NEXT: Node0x1 -> Node0x0;
; CALLS-NEXT: Node0x2 [shape=record,label="{main}"];
; CALLS-NEXT: Node0x2 -> Node0x1;
; CALLS-NEXT: {{^[}]}}

; RUN: gopt -passes=dot-cfg-only,dot-callgraph -cfg-func-name=hoo -cfg-dot-filename-prefix='a, b' \
; RUN:   -callgraph-dot-filename-prefix=c -disable-output in.ll
; RUN: FileCheck %s --check-prefix=ONLY < 'a, b.choose.dot'
; RUN: test ! -e 'a, b.main.dot'
; RUN: diff c.callgraph.dot in.ll.callgraph.dot
; ONLY: label="{loop|{<s0>T|<s1>F}}"

; A parameter wins over the option.
; RUN: gopt -passes='dot-cfg<func-name=none>' -cfg-func-name=main -disable-output in.ll 2>&1 | FileCheck %s --check-prefix=NONE
; NONE: no definition has "none" in its name

; RUN: not gopt -passes=dot-cfg -cfg-dot-filename-prefix=missing/x in.ll 2>&1 | FileCheck %s --check-prefix=MISSING
; MISSING: dot-cfg: open missing/x.choose.dot:

declare i1 @ask(<1 x i8>)

define void @choose(i32 %x) {
  switch i32 %x, label %loop [
    i32 7, label %end
  ]
loop:
  %more = call i1 @ask(<1 x i8> zeroinitializer)
  br i1 %more, label %loop, label %end
end:
  ret void
}

define void @main(ptr %unknown) noinline optnone {
  call void @choose(i32 1)
  call void @choose(i32 2)
  call void %unknown()
  ret void
}
