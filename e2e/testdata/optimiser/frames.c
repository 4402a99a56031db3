#include <stdio.h>

typedef struct { int x, y; } Point;

__attribute__((noinline)) void show(int n) { printf("%d\n", n); }

static int area(Point corner, int scale) {
  int product = corner.x * corner.y;
  show(product);
  return product * scale + corner.x / corner.y;
}

int main(int argc, char **argv) {
  Point corner = {argc + 2, argc + 6};
  show(area(corner, 5));
}
