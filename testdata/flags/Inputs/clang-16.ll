!llvm.ident = !{!0}
!0 = !{!"clang version 16.0.6"}
