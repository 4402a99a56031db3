// Character types and may_alias types can reach any object. In the IR a
// may_alias access looks exactly like an ordinary one of the same width.
#include <stdint.h>
#include <stdio.h>

typedef uint32_t __attribute__((may_alias)) any_u32;

__attribute__((noinline)) uint32_t fill_bytes(uint32_t *w, unsigned char *b) {
  *w = 0;
  b[0] = 7;
  b[1] = 7;
  b[2] = 7;
  b[3] = 7;
  return *w;
}

__attribute__((noinline)) float flip_sign(float *f, any_u32 *bits) {
  *f = 1.5f;
  *bits ^= 0x80000000u;
  return *f;
}

volatile int zero;

int main(void) {
  static uint32_t w[2];
  static float f[2];
  uint32_t filled = fill_bytes(&w[zero], (unsigned char *)&w[zero]);
  float flipped = flip_sign(&f[zero], (any_u32 *)&f[zero]);
  printf("%x %.1f\n", (unsigned)filled, flipped);
  return !(filled == 0x07070707u && flipped == -1.5f);
}
