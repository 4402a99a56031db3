/* Loops, switch, computed goto, varargs and a variable-length array. */
int printf(const char *, ...);

int answer(void) {
  int six = 6, seven = six + 1;
  if (six > seven) printf("unreachable\n");
  return six * seven;
}

int chosen(void) {
  int key = 2;
  switch (key + 1) {
  case 1: return 10;
  case 3: return 30;
  default: return printf("unreachable\n");
  }
}

/* Only an optimistic analysis sees that step stays 1. */
int steady(int rounds) {
  int step = 1;
  while (rounds-- > 0)
    if (step != 1) step = 2;
  return step;
}

int gcd(int a, int b) {
  while (b) {
    int rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

int interpret(const char *code) {
  static const void *const handlers[] = {&&increment, &&twice, &&stop};
  int value = 0;
  goto *handlers[*code++ - '0'];
increment:
  value += 1;
  goto *handlers[*code++ - '0'];
twice:
  value *= 2;
  goto *handlers[*code++ - '0'];
stop:
  return value;
}

int weighted(int count, ...) {
  __builtin_va_list args;
  __builtin_va_start(args, count);
  int values[count], total = 0;
  for (int i = 0; i < count; i++) values[i] = __builtin_va_arg(args, int);
  __builtin_va_end(args);
  while (count--) total += values[count] * (count + 1);
  return total;
}

int main(void) {
  printf("%d %d %d %d\n", answer(), chosen(), steady(5), gcd(1071, 462));
  printf("%d %d\n", interpret("0101102"), weighted(3, 5, 7, 9));
  return 0;
}
