// The result of get is one i64, and LLVM 22 merges the two stores. So t is built inside p.
#include <stdio.h>
struct Two { int a, b; }; struct Big { int w, x, y; char z; };
static struct Two get(void (*f)(struct Two *)) { struct Two t; f(&t); return t; }
static long pick(void (*f)(struct Two *), int j) { struct Big p[4] = {0}; struct Two t = get(f); p[1].x = t.a; p[1].y = t.b; return p[j].x; }
static void one(struct Two *b) { b->a = 1; b->b = 5;}
static void two(struct Two *b) { b->a = 2; b->b = 6;}
int main(int argc, char **argv) { printf("%ld %ld\n", pick(one, argc), pick(two, argc)); }
