// LLVM 19 gives x and y one slot.
#include <stdio.h>
struct S { int a[8]; };
int main(int argc, char **argv) {
  struct S x = {0};
  x.a[argc] = 42;
  struct S y = x;
  printf("%d\n", y.a[argc * argc]);
}
