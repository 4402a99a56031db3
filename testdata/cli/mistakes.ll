; An unknown option is never taken for -o and a file name.
; RUN: not gopt -output %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: gopt: error: unknown option "-output"; -help lists the options

; RUN: not gopt -mem2reg %s 2>&1 | FileCheck %s --check-prefix=LEGACY
; LEGACY: gopt: error: unknown option "-mem2reg"; to run the pass, write -passes=mem2reg

; RUN: not gopt -O2 -passes=abi %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; LEVEL: gopt: error: -O2 and -passes don't combine; put default<O2> among the passes

; RUN: not gopt '-passes=default<O4>' %s 2>&1 | FileCheck %s --check-prefix=NO-LEVEL
; NO-LEVEL: default takes one of the levels O0, O1, O2, O3, Os, Oz, not "O4"

; RUN: not gopt '-passes=function<eager-inv>(loop-mssa(loop(loop-interchange)))' %s 2>&1 | FileCheck %s --check-prefix=LACKING
; LACKING: gopt doesn't have opt's pass "loop-interchange"; -print-passes lists those that it has

; RUN: not gopt %s -o 2>&1 | FileCheck %s --check-prefix=VALUE
; RUN: not gopt %s -o= 2>&1 | FileCheck %s --check-prefix=VALUE
; VALUE: gopt: error: -o needs a {{value|file name}}

; RUN: not gopt %s -verify-each=maybe 2>&1 | FileCheck %s --check-prefix=SWITCH
; SWITCH: gopt: error: -verify-each takes true or false, not "maybe"
