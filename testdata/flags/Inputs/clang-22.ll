!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
