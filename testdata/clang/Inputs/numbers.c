/* Floats, casts, wide integers, bit-fields and vectors. */
int printf(const char *, ...);

typedef int quad __attribute__((vector_size(16)));
struct header { unsigned kind : 3; signed offset : 13; };

double inexact(void) {
  double tenth = 0.1, fifth = 0.2;
  return tenth + fifth;
}

float third(void) {
  int parts = 3;
  return 1.0f / parts;
}

int unordered(void) {
  double nan = __builtin_nan("");
  return nan != nan;
}

int narrowed(void) {
  int wide = 200;
  signed char narrow = wide;
  return narrow >> 2;
}

unsigned long long high_half(void) {
  unsigned long long all = -1;
  unsigned __int128 square = (unsigned __int128)all * all;
  return square >> 64;
}

double observed(void) {
  volatile double input = 1.5;
  return input * 2;
}

long double harmonic(int terms) {
  long double sum = 0;
  for (int i = 1; i <= terms; i++) sum += 1.0L / i;
  return sum;
}

int main(void) {
  struct header h = {5, -1000};
  quad q = {1, 2, 3, 4};
  q = q * q + (int)h.kind;
  printf("%.17g %.9g %d %d\n", inexact(), third(), unordered(), narrowed());
  printf("%llx %g %.12Lf %d\n", high_half(), observed(), harmonic(10), q[3] + h.offset);
  return 0;
}
