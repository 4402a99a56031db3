; What reads the input must read the output.
; REQUIRES: llc-14
; RUN: gopt -passes=default %s | llc-14 -o /dev/null
define i64 @f(i32 %x) {
  %a = and i32 %x, 255
  %z = zext i32 %a to i64
  %c = icmp ult i32 %a, 10
  %r = select i1 %c, i64 %z, i64 0
  ret i64 %r
}
