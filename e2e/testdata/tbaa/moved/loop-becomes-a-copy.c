// The copy appears only once LLVM has inlined id.
#include <stdio.h>
static void one(int *p, int i) { for (int k = 0; k < 64; k++) p[k] = 0; p[i] = 1; }
static void two(int *p, int i) { for (int k = 0; k < 64; k++) p[k] = 0; p[i] = 2; }
static int id(int x) { return x; }
static int pick(void (*f)(int *, int), int i, int j) {
  int a[64], t[64];
  f(t, i);
  for (int k = 0; k < 64; k++) a[k] = id(t[k]);
  return a[j];
}
int main(int argc, char **argv) { printf("%d %d\n", pick(one, argc, argc * argc), pick(two, argc, argc * argc)); }
