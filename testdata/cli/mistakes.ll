; An unknown option is never taken for -o and a file name.
; RUN: not gopt -output %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: gopt: error: unknown option "-output"; -help lists the options

; RUN: not gopt -mem2reg %s 2>&1 | FileCheck %s --check-prefix=LEGACY
; LEGACY: gopt: error: unknown option "-mem2reg"; to run the pass, write -passes=mem2reg

; RUN: not gopt -O2 %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; LEVEL: gopt: error: unknown option "-O2"; the standard pipeline is -passes=default

; RUN: not gopt %s -o 2>&1 | FileCheck %s --check-prefix=VALUE
; RUN: not gopt %s -o= 2>&1 | FileCheck %s --check-prefix=VALUE
; VALUE: gopt: error: -o needs a {{value|file name}}

; RUN: not gopt %s -verify-each=maybe 2>&1 | FileCheck %s --check-prefix=SWITCH
; SWITCH: gopt: error: -verify-each takes true or false, not "maybe"
