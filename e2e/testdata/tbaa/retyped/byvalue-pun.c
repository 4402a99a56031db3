#include <stdio.h>
#include <string.h>
static double bits(long x) { double d; memcpy(&d, &x, 8); return d; }
static void one(long *b) { *b = 1; }
static void two(long *b) { *b = 2; }
static double pick(void (*f)(long *), int j) { double p[4] = {0}; long t; f(&t); p[1] = bits(t); return p[j]; }
int main(int argc, char **argv) { printf("%g %g\n", (double)pick(one, argc), (double)pick(two, argc)); }
