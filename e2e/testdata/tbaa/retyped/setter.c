#include <stdio.h>
#include <string.h>
static void set(long long *d, long long x) { *d = x; }
static void one(long *b) { *b = 1; }
static void two(long *b) { *b = 2; }
static long long pick(void (*f)(long *), int j) { long long p[4] = {0}; long t; f(&t); set(&p[1], t); return p[j]; }
int main(int argc, char **argv) { printf("%g %g\n", (double)pick(one, argc), (double)pick(two, argc)); }
