// No punning in the source: the x86-64 calling convention itself moves these
// structs as i64 and <2 x float>, while their fields are i32 and float.
#include <stdio.h>

struct ints { int a, b; };
struct floats { float a, b; };

__attribute__((noinline)) int digits(struct ints v) { return v.a * 10 + v.b; }
__attribute__((noinline)) float fdigits(struct floats v) { return v.a * 10 + v.b; }

__attribute__((noinline)) int pass_ints(struct ints *w, struct ints *r) {
  w->b = 4;
  struct ints copy = *r;
  w->b = 9;
  return digits(copy);
}

__attribute__((noinline)) float pass_floats(struct floats *w, struct floats *r) {
  w->b = 4;
  float first = fdigits(*r);
  w->b = 9;
  return first;
}

volatile int zero;

int main(void) {
  struct ints i[2] = {{3, 0}, {3, 0}};
  struct floats f[2] = {{3, 0}, {3, 0}};
  int n = pass_ints(&i[zero], &i[zero]);
  float x = pass_floats(&f[zero], &f[zero]);
  printf("%d %.1f\n", n, x);
  return !(n == 34 && x == 34.0f);
}
