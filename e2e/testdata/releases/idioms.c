// Idioms that LLVM 22 turns into instructions and intrinsics that LLVM 7 lacks, and addresses that LLVM 14 folds into
// constant expressions that LLVM 22 lacks.
#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

#define OPAQUE __attribute__((noinline))

struct node {
  struct node *next;
  long value[3];
};

_Thread_local unsigned calls;
_Alignas(64) char arena[64];
extern int absent __attribute__((weak));

OPAQUE int order(long a, long b) { return (a > b) - (a < b); }
OPAQUE uint32_t rotate(uint32_t x, unsigned n) { return x << (n & 31) | x >> (-n & 31); }
OPAQUE unsigned saturate(unsigned a, unsigned b) { return a + b < a ? ~0u : a + b; }
OPAQUE int clamp(int x) { return (x < 0 ? -x : x) > 99 ? 99 : x < -7 ? -7 : x; }
OPAQUE int classify(double x) { return !!isnormal(x) + 2 * !!isinf(x) + 4 * !!signbit(-x); }
OPAQUE long first(struct node n) { return n.value[0] + (n.next ? n.next->value[2] : 0); }

OPAQUE int largest(const int *values, int count) {
  int best = 0;
  for (int i = 0; i < count; i++)
    best = values[i] > best ? values[i] : best;
  return best;
}

OPAQUE double total(int count, ...) {
  va_list list;
  va_start(list, count);
  double sum = 0;
  for (calls++; count > 0; count--)
    sum += va_arg(list, double);
  va_end(list);
  return sum;
}

int main(int argc, char **argv) {
  static const double reals[] = {0.0, -1.5, 1e-310, INFINITY, NAN};
  int values[37];
  _Atomic float shared = 1;
  for (int i = 0; i < 37; i++)
    values[i] = (i * 7919 + argc) % 211 - 100;
  for (int i = 0; i < 5; i++) {
    int x = values[i];
    shared += x;
    printf("%d %x %x %d %d\n", order(x, values[2]), rotate(0x80000001u + x, i * 8), saturate(x, 60), clamp(x), classify(reals[i]));
  }
  struct node tail = {0, {1, 2, 3}}, head = {&tail, {argc}};
  printf("%d %ld %g %g", largest(values, 36 + argc), first(head), total(2, 0.5, 2.0), shared);
  printf(" %u %d %d\n", calls, (int)((uintptr_t)(arena + 5) * 3 & 63), &absent != 0);
}
