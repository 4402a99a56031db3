// LLVM builds t inside p. Each helper reaches t by way of a member, and the last three use it without its name.
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#define CASE(name, setup, pointer) \
  static void name##Write(long *t, long n) { setup; *(pointer) = n; } \
  static void name##One(long *t) { name##Write(t, 1); } \
  static void name##Two(long *t) { name##Write(t, 2); } \
  static long name(void (*f)(long *), int j) { long long p[4] = {0}; long t; f(&t); p[1] = t; return p[j]; }

struct A { char c; long *out; };
struct B { char c, d; long *out; };
struct C { char c, d, e; long *out; };
struct D { char c, d, e, f; long *out; };
static void setA(struct A *a, long *t) { a->out = t; }
static void setAt(void *at, long *t) { long **slot = at; *slot = t; }
static long *getC(char *c) { long *t; memcpy(&t, c + offsetof(struct C, out), sizeof t); return t; }
static long *getD(struct D d) { return d.out; }

CASE(named, struct A a; setA(&a, t), a.out)
CASE(offset, struct B b; setAt((char *)&b + offsetof(struct B, out), t), b.out)
CASE(bytes, struct C c; c.out = t, getC((char *)&c))
CASE(coerced, struct D d[2]; d[n & 1].out = t, getD(d[n & 1]))

#define RUN(name) printf("%ld %ld\n", name(name##One, argc), name(name##Two, argc))
int main(int argc, char **argv) { RUN(named); RUN(offset); RUN(bytes); RUN(coerced); }
