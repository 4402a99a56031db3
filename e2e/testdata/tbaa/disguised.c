// Valid accesses whose LLVM type is not that of the object: memcpy through a pointer of another type, a cast to the
// first member, bit-field units and vector lanes.
#include <stdio.h>
#include <string.h>

struct header { int kind, size; };
struct other { int kind; float weight; };
struct bits { short before; unsigned low : 4, high : 20; };
typedef float float4 __attribute__((vector_size(16)));

__attribute__((noinline)) int typed_source(float *f, const int *from) {
  int bits;
  *f = 3;
  memcpy(&bits, from, sizeof bits);
  *f = 4;
  return bits;
}

long long wide;

__attribute__((noinline)) int struct_source(const struct header *from) {
  int bits;
  wide = 0x500000005;
  memcpy(&bits, from, sizeof bits);
  wide = 0;
  return bits;
}

__attribute__((noinline)) int first_member(struct other *o, struct header *cast) {
  o->kind = 1;
  *(int *)cast = 2;
  return o->kind;
}

__attribute__((noinline)) int fields(struct bits *p, struct bits *q) {
  p->low = 1;
  p->before = 2;
  q->high = 3;
  q->before = 4;
  return p->low + p->high * 10 + p->before * 100;
}

__attribute__((noinline)) float lanes(float4 *v, float4 *w, int n) {
  *v = (float4){1, 2, 3, 4};
  (*w)[n] = 9;
  return (*v)[0];
}

volatile int zero;

int main(void) {
  float f[2];
  struct other o[2];
  struct bits b[2] = {{0}};
  float4 v[2];
  printf("%x\n", typed_source(&f[zero], (int *)&f[zero]));
  printf("%d\n", struct_source((struct header *)(&wide + zero)));
  printf("%d\n", first_member(&o[zero], (struct header *)&o[zero]));
  printf("%d\n", fields(&b[zero], &b[zero]));
  printf("%.1f\n", lanes(&v[zero], &v[zero], zero));
}
