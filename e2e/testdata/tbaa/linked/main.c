// Each value is stored here, overwritten by library.c through another pointer, and read back here.
#include <stdio.h>

#include "shared.h"

struct state { int calls; long sum; };
static struct state state;

__attribute__((noinline)) void check(struct shape *s, struct shape *same, float *weights, float *same_weights, int *t) {
  s->corner.y = 1;
  set_y(&same->corner, 2);
  state.sum = s->corner.y;
  set_int(&same->corner.y, 3);
  state.sum = state.sum * 10 + s->corner.y;
  s->id = s->corner.x = s->sides[2] = 1;
  s->weights = 0;
  weights[0] = 0;
  reshape(same, same_weights);
  printf("%ld %d %d %d %.1f\n", s->id, s->corner.x, s->sides[2], s->weights == weights, weights[0]);
  total = 1;
  set_int(t, 4);
  state.sum = state.sum * 10 + total;
  *t = 1;
  set_total(5);
  state.sum = state.sum * 10 + *t;
  state.calls = count_calls();
}

volatile int zero;

int main(void) {
  struct shape s[2];
  float weights[2];
  check(&s[zero], &s[zero], &weights[zero], &weights[zero], &total + zero);
  printf("%ld %d\n", state.sum, state.calls);
}
