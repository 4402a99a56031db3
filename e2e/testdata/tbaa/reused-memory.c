// The same heap and stack bytes hold one type after another. No access has another type than its object.
#include <stdio.h>
#include <stdlib.h>

struct counts { int n, total; };
struct weights { float n, total; };

static int *volatile last_int;
static float *volatile last_float;

static int count(struct counts *c, int rounds) {
  last_int = &c->total;
  c->total = 0;
  for (c->n = 0; c->n < rounds; c->n++) *last_int += c->n;
  return c->total;
}

static float weigh(struct weights *w, int rounds) {
  last_float = &w->total;
  w->total = 0;
  for (w->n = 0; w->n < rounds; w->n++) *last_float += w->n / 2;
  return w->total;
}

volatile int rounds = 5;

int main(void) {
  double sum = 0;
  for (int i = 0; i < rounds; i++) {
    struct counts *c = malloc(sizeof *c);
    sum += count(c, rounds + i);
    free(c);
    struct weights *w = malloc(sizeof *w);
    sum += weigh(w, rounds + i);
    w = realloc(w, 64 * sizeof *w);
    sum += w->total;
    free(w);
    { struct counts local; sum += count(&local, rounds); }
    { struct weights local; sum += weigh(&local, rounds); }
  }
  printf("%.1f\n", sum);
}
