// The first unnamed struct and `struct state` are not those of main.c, so names and bodies differ between the modules.
static struct { float scale; int calls; } statistics;
struct state { float level; int calls; };
static struct state state;

#include "shared.h"

int total;

void set_y(point *p, int y) { statistics.calls++; p->y = y; }
void set_int(int *p, int value) { state.calls++; *p = value; }
void set_total(int value) { total = value; }
int count_calls(void) { return statistics.calls + state.calls; }

void reshape(struct shape *s, float *weights) {
  s->id = 7;
  s->corner.x = 8;
  s->sides[2] = 9;
  s->weights = weights;
  s->weights[0] = 1.5f;
}
