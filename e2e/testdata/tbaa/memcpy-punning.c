// memcpy may copy any type. Once a small copy has been turned into an integer
// load and store, that integer type says nothing about the object.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

__attribute__((noinline)) double overwrite(double *d, void *to, const void *from) {
  *d = 1.0;
  memcpy(to, from, sizeof(double));
  return *d;
}

__attribute__((noinline)) uint32_t snapshot(float *f, const void *from) {
  uint32_t bits;
  *f = 3.0f;
  memcpy(&bits, from, sizeof bits);
  *f = 4.0f;
  return bits;
}

volatile int zero;

int main(void) {
  double d[2] = {0, 0}, source = 6.5;
  float f[2] = {0, 0};
  double got = overwrite(&d[zero], &d[zero], &source);
  uint32_t bits = snapshot(&f[zero], &f[zero]);
  printf("%.1f %x\n", got, (unsigned)bits);
  return !(got == 6.5 && bits == 0x40400000u);
}
