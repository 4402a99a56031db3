// A test in C: what clang writes at -O0 folds to a constant, with typed pointers and with opaque ones.

// REQUIRES: clang-14 && clang-22
// DEFINE: %{clang} = clang-14
// DEFINE: %{check} = %{clang} --target=x86_64-linux-gnu -O0 -Xclang -disable-O0-optnone -S -emit-llvm %s -o - \
// DEFINE:   | gopt -passes=mem2reg,constfold | FileCheck %s
// RUN: %{check}
// REDEFINE: %{clang} = clang-22
// RUN: %{check}

// CHECK-LABEL: define {{.*}}i32 @area()
// CHECK-NOT: alloca
// CHECK: ret i32 42
int area(void) {
  int width = 6, height = 7;
  return width * height;
}
