// Both objects are globals: the callee ends up reading x.
#include <stdio.h>
struct S { long a[8]; };
static struct S t;
static long get(struct S s, int i) { return s.a[i]; }
static long neg(struct S s, int i) { return -s.a[i]; }
static long apply(long (*f)(struct S, int), const struct S *p, int i) { t = *p; return f(t, i); }
struct S x;
int main(int argc, char **argv) {
  x.a[1] = 1;
  x.a[argc] = 42;
  long r = apply(get, &x, argc * argc);
  x.a[argc] = 43;
  printf("%ld %ld\n", r, apply(neg, &x, argc * argc));
}
