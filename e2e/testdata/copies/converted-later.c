// The value passes through u, which SROA removes, so LLVM still builds t inside p.
#include <stdio.h>
static void one(long *p) { *p = 1; }
static void two(long *p) { *p = 2; }
static long pick(void (*f)(long *), int j) {
  struct { char c; long long v; } p[4] = {0};
  long t;
  f(&t);
  long u = t;
  p[1].v = u;
  return p[j].v;
}
int main(int argc, char **argv) { printf("%ld %ld\n", pick(one, argc), pick(two, argc)); }
