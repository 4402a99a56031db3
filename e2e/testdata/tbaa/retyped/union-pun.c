#include <stdio.h>
#include <string.h>

static void one(long *b) { *b = 1; }
static void two(long *b) { *b = 2; }
static double pick(void (*f)(long *), int j) { double p[4] = {0}; long t; f(&t); union { long l; double d; } u; u.l = t; p[1] = u.d; return p[j]; }
int main(int argc, char **argv) { printf("%g %g\n", (double)pick(one, argc), (double)pick(two, argc)); }
