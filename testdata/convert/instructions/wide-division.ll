; REQUIRES: lli-7
; RUN: gopt -passes= -verify-each -llvm-version=7 %s -o %t
; RUN: lli-7 %t
; RUN: gopt -passes= -llvm-version=16 %s | FileCheck %s

; CHECK: udiv i200
define i200 @udiv(i200 %x, i200 %y) {
  %r = udiv i200 %x, %y
  ret i200 %r
}

define i200 @urem(i200 %x, i200 %y) {
  %r = urem i200 %x, %y
  ret i200 %r
}

define i200 @sdiv(i200 %x, i200 %y) {
  %r = sdiv i200 %x, %y
  ret i200 %r
}

define i200 @srem(i200 %x, i200 %y) {
  %r = srem i200 %x, %y
  ret i200 %r
}

define i32 @main() {
  %r0 = call i200 @udiv(i200 -1000000000000000000000000000000000000000000003, i200 100000000000000000007)
  %wrong0 = icmp ne i200 %r0, 16069380442589892754294764292430333532421
  %any0 = or i1 %wrong0, false
  %r1 = call i200 @urem(i200 -1000000000000000000000000000000000000000000003, i200 100000000000000000007)
  %wrong1 = icmp ne i200 %r1, 39643735780500574426
  %any1 = or i1 %wrong1, %any0
  %r2 = call i200 @sdiv(i200 -1000000000000000000000000000000000000000000003, i200 100000000000000000007)
  %wrong2 = icmp ne i200 %r2, -9999999999999999999300000
  %any2 = or i1 %wrong2, %any1
  %r3 = call i200 @srem(i200 -1000000000000000000000000000000000000000000003, i200 100000000000000000007)
  %wrong3 = icmp ne i200 %r3, -4900003
  %any3 = or i1 %wrong3, %any2
  %r4 = call i200 @udiv(i200 1000000000000000000000000000000000000000000003, i200 -7)
  %wrong4 = icmp ne i200 %r4, 0
  %any4 = or i1 %wrong4, %any3
  %r5 = call i200 @urem(i200 1000000000000000000000000000000000000000000003, i200 -7)
  %wrong5 = icmp ne i200 %r5, 1000000000000000000000000000000000000000000003
  %any5 = or i1 %wrong5, %any4
  %r6 = call i200 @sdiv(i200 1000000000000000000000000000000000000000000003, i200 -7)
  %wrong6 = icmp ne i200 %r6, -142857142857142857142857142857142857142857143
  %any6 = or i1 %wrong6, %any5
  %r7 = call i200 @srem(i200 1000000000000000000000000000000000000000000003, i200 -7)
  %wrong7 = icmp ne i200 %r7, 2
  %any7 = or i1 %wrong7, %any6
  %r8 = call i200 @udiv(i200 -1, i200 -2)
  %wrong8 = icmp ne i200 %r8, 1
  %any8 = or i1 %wrong8, %any7
  %r9 = call i200 @urem(i200 -1, i200 -2)
  %wrong9 = icmp ne i200 %r9, 1
  %any9 = or i1 %wrong9, %any8
  %r10 = call i200 @sdiv(i200 -1, i200 -2)
  %wrong10 = icmp ne i200 %r10, 0
  %any10 = or i1 %wrong10, %any9
  %r11 = call i200 @srem(i200 -1, i200 -2)
  %wrong11 = icmp ne i200 %r11, -1
  %any11 = or i1 %wrong11, %any10
  %status = zext i1 %any11 to i32
  ret i32 %status
}
