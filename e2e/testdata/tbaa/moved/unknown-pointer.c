// The callees are exported, so their stores go through an unknown pointer.
#include <stdio.h>
struct S { int a[8]; };
struct S one(int i) { struct S s = {0}; s.a[i] = 1; return s; }
struct S two(int i) { struct S s = {0}; s.a[i] = 2; return s; }
static int pick(struct S (*f)(int), int i, int j) { struct S x; x = f(i); return x.a[j]; }
int main(int argc, char **argv) { printf("%d %d\n", pick(one, argc, argc * argc), pick(two, argc, argc * argc)); }
