// Without tags, each store to a sample might change length. With them, LLVM hoists that load and vectorises the loop.
#include <stdio.h>

struct buffer { int id; float samples[2048]; };

int length = 2048;

__attribute__((noinline)) void advance(struct buffer *b) {
  for (int i = 0; i < length; i++) b->samples[i] += 1;
}

volatile int rounds = ROUNDS;
struct buffer buffer;

int main(void) {
  for (int i = 0; i < rounds; i++) advance(&buffer);
  printf("%.0f\n", buffer.samples[length - 1]);
}
