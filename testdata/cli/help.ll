; RUN: gopt -help | FileCheck %s --check-prefix=HELP
; RUN: gopt --help | FileCheck %s --check-prefix=HELP
; RUN: gopt -h | FileCheck %s --check-prefix=HELP
; HELP: Usage: gopt [options] [file|-]
; HELP: {{^}} -o FILE write to FILE
; HELP: {{^}} -passes=PIPELINE run this PIPELINE

; RUN: gopt -version | FileCheck %s --check-prefix=VERSION
; VERSION: gopt {{.+}}, for LLVM 7 to 23, built with go

; RUN: gopt -print-passes | FileCheck %s --check-prefix=PASSES
; PASSES: Passes:
; PASSES-DAG: {{^}} mem2reg {{[a-z]+}}
; PASSES-DAG: {{^}} constfold {{[a-z]+}}
; PASSES: Pipelines:
; PASSES-NEXT: default always-inline,mem2reg,constfold
