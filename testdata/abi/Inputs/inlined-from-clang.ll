define void @main(ptr %f) {
  %complex = call { x86_fp80, x86_fp80 } %f()
  ret void
}
!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
