// LLVM removes each memcpy, and what is written as one type is then read as another.
#include <stdio.h>
#include <string.h>
static void one(float *p) { *p = 1; }
static void two(float *p) { *p = 2; }
static int bits(void (*f)(float *), int j) { int p[4] = {0}; float t; f(&t); memcpy(&p[1], &t, sizeof t); return p[j]; }

struct From { char c; long a, b; };
struct To { char c; long x, y; int more[2]; };
static void three(struct From *p) { p->c = 0; p->a = 3; p->b = 0; }
static void four(struct From *p) { p->c = 0; p->a = 4; p->b = 0; }
static long member(void (*f)(struct From *), int j) {
  struct To p[4] = {0};
  struct From t;
  f(&t);
  memcpy(&p[1], &t, sizeof t);
  return p[j].x;
}

int main(int argc, char **argv) {
  printf("%x %x\n", bits(one, argc), bits(two, argc));
  printf("%ld %ld\n", member(three, argc), member(four, argc));
}
