/* setjmp, variadic calls, variable arrays, computed goto and structs by value. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct { long a[5]; } Big;
static jmp_buf back;
static int depth;

static void dive(int n) { if (++depth == n) longjmp(back, n); if (depth < 50) dive(n); }
static long total(int count, ...) {
  va_list list;
  long sum = 0;
  va_start(list, count);
  while (count--) sum += va_arg(list, Big).a[count];
  va_end(list);
  return sum;
}
static long spoil(Big copy, const Big *original) { copy.a[0] = 99; return copy.a[0] + original->a[0]; }
static int squares(int n) { int table[n]; for (int i = 0; i < n; i++) table[i] = i * i; return table[n / 2]; }
static int interpret(const char *code) {
  static void *const steps[] = {&&add, &&twice, &&stop};
  int x = 0;
  goto *steps[*code++];
add: x++; goto *steps[*code++];
twice: x *= 2; goto *steps[*code++];
stop: return x;
}

int main(int argc, char **argv) {
  volatile int tries = 0;
  long sum = 0;
  if (setjmp(back) < 5) depth = 0, dive(++tries);
  Big big = {{argc, 2, 3, 4, 5}};
  for (int i = 0; i < 100000; i++) sum += squares(1000 + i % 3);
  printf("%d %d %ld %ld %ld %d\n", tries, depth, sum, total(2, big, big), spoil(big, &big), interpret("\0\1\0\1\2"));
}
