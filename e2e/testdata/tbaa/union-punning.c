// Reading a union member other than the one last written reinterprets the
// bytes. The float and integer accesses below therefore do alias.
#include <stdint.h>
#include <stdio.h>

union word { float f; uint32_t u; };
union block { uint16_t h[4]; uint64_t all; };

__attribute__((noinline)) uint32_t as_bits(union word *a, union word *b) {
  a->u = 1;
  b->f = 2.5f;
  return a->u;
}

// Here the base is a local; only the run-time indices hide the overlap.
__attribute__((noinline)) unsigned patch(int i, int j) {
  union block v[2] = {{{0}}, {{0}}};
  v[i].h[0] = 1;
  v[j].all = 0x0002000200020002u;
  return v[i].h[0];
}

volatile int zero;

int main(void) {
  union word w[2];
  uint32_t bits = as_bits(&w[zero], &w[zero]);
  unsigned half = patch(zero, zero);
  printf("%x %u\n", (unsigned)bits, half);
  return !(bits == 0x40200000u && half == 2);
}
