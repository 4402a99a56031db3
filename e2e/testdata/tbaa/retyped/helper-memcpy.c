#include <stdio.h>
#include <string.h>
static void copy(void *d, const void *s, size_t n) { memcpy(d, s, n); }
static void one(long *b) { *b = 1; }
static void two(long *b) { *b = 2; }
static double pick(void (*f)(long *), int j) { double p[4] = {0}; long t; f(&t); copy(&p[1], &t, 8); return p[j]; }
int main(int argc, char **argv) { printf("%g %g\n", (double)pick(one, argc), (double)pick(two, argc)); }
