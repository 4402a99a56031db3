!llvm.ident = !{!0}
!0 = !{!"clang version 14.0.6"}
