// The same with no memcpy: t becomes a[1].
#include <stdio.h>
static void one(int *p) { *p = 1; }
static void two(int *p) { *p = 2; }
static int pick(void (*f)(int *), int j) { int a[4] = {0}, t; f(&t); a[1] = t; return a[j]; }
int main(int argc, char **argv) { printf("%d %d\n", pick(one, argc), pick(two, argc)); }
