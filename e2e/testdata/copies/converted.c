// The conversion keeps the bits, so LLVM builds t inside p.
#include <stdio.h>
static void one(long *p) { *p = 1; }
static void two(long *p) { *p = 2; }
static long pick(void (*f)(long *), int j) { long long p[4] = {0}; long t; f(&t); p[1] = t; return p[j]; }

static int numbers[2];
static void first(int **p) { *p = numbers; }
static void second(int **p) { *p = numbers + 1; }
static int isSet(void (*f)(int **), int j) { short *p[4] = {0}; int *t; f(&t); p[1] = (short *)t; return p[j] != 0; }

float total;
int main(int argc, char **argv) {
  total = argc;
  printf("%ld %ld\n", pick(one, argc), pick(two, argc));
  printf("%d %d\n", isSet(first, argc), isSet(second, argc));
}
