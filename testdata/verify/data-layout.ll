; RUN: not gopt -passes= %s 2>&1 | FileCheck %s

; CHECK: data-layout.ll:[[@LINE+1]]:21: error: bad data layout entry "i64:24": the alignment 24 is not 8 times a power of two
target datalayout = "e-i64:24"
