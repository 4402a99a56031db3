// Without tags, each store to an element might change v->length or v->data. With them, LLVM hoists both loads and
// vectorises the loop.
#include <stdio.h>
#include <stdlib.h>

#ifndef LINKAGE
#define LINKAGE
#endif

struct vector { int length; float *data; };

LINKAGE __attribute__((noinline)) void advance(struct vector *v) {
  for (int i = 0; i < v->length; i++) v->data[i] += 1;
}

volatile int length = 2048, rounds = ROUNDS;

int main(void) {
  struct vector *v = malloc(sizeof *v);
  v->length = length;
  v->data = calloc(length, sizeof(float));
  for (int i = 0; i < rounds; i++) advance(v);
  printf("%.0f\n", v->data[length - 1]);
}
