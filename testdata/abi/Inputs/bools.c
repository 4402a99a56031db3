#include <stdio.h>

struct flags { unsigned char a, b, c, unset; };

void pack(int);

void show(struct flags s) { printf("%d %d %d\n", s.a, s.b, s.c); }

int main(void) {
  pack(255);
  pack(254);
}
