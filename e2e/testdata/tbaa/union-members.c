// With opaque pointers, naming a member of a union leaves no trace: these look like accesses to unrelated structs.
#include <stdio.h>

struct ints { int a, b; };
struct floats { float a, b; };
struct shifted { int pad; struct ints inner; };
union overlay { struct ints i; struct floats f; struct shifted s; int ia[2]; float fa[2]; };
struct holder { int tag; union overlay *u; };

__attribute__((noinline)) int structs(union overlay *p, union overlay *q) {
  p->i.b = 1;
  q->f.b = 2.5f;
  return p->i.b;
}

__attribute__((noinline)) int offsets(union overlay *p, union overlay *q) {
  p->i.b = 1;
  q->s.inner.a = 2;
  return p->i.b;
}

__attribute__((noinline)) int arrays(struct holder *p, struct holder *q, int n) {
  p->u->ia[n] = 1;
  q->u->fa[n] = 3.5f;
  return p->u->ia[n];
}

union { int i; float f; } global;

__attribute__((noinline)) int through_pointer(float *f) {
  global.i = 0;
  global.f = 1;
  *f = 4.5f;
  return global.i;
}

volatile int zero;

int main(void) {
  union overlay u[2];
  struct holder h[2] = {{0, &u[zero]}, {0, &u[zero]}};
  printf("%x\n", structs(&u[zero], &u[zero]));
  printf("%x\n", offsets(&u[zero], &u[zero]));
  printf("%x\n", arrays(&h[0], &h[1], zero));
  printf("%x\n", through_pointer(&global.f + zero));
}
