#include <stdio.h>
struct Pair { long first, second; };
struct Opt { long value; char pad[]; };
struct Two { long a[5], b[5]; };
struct A { long x, y[9]; };
struct B { long u, v[9]; };
#include <string.h>
static void one(struct A *b) { b->x = 1; }
static void two(struct A *b) { b->x = 2; }
static void copy(void *d, const void *s, size_t n) { memcpy(d, s, n); }
static long pick(void (*f)(struct A *), int j) { struct B p[4] = {0}; struct A t; f(&t); copy(&p[1], &t, sizeof t); return p[j].u; }
int main(int argc, char **argv) { printf("%ld %ld\n", pick(one, argc), pick(two, argc)); }
