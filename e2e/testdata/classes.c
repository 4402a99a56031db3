// Remembers the deepest alias class that has touched each byte, and ends the program when an unrelated one does.
#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

extern const uint32_t class_parents[]; // 0 stands for the root
void __libc_free(void *), *__libc_realloc(void *, size_t);

enum { page_bits = 24, broken_status = 99 };
static uint32_t *pages[1 << (48 - page_bits)];

static uint32_t *shadow(uintptr_t address) {
  uint32_t **page = &pages[address >> page_bits];
  if (!*page) *page = calloc(1 << page_bits, sizeof **page);
  return *page + address % (1 << page_bits);
}

// A parent's number is less than its child's.
static int is_within(uint32_t class, uint32_t outer) {
  while (class > outer) class = class_parents[class];
  return class == outer;
}

void class_touch(void *start, uint64_t size, uint32_t class) {
  for (uint64_t i = 0; i < size; i++) {
    uint32_t *deepest = shadow((uintptr_t)start + i);
    if (is_within(class, *deepest)) {
      *deepest = class;
    } else if (!is_within(*deepest, class)) {
      fprintf(stderr, "classes %u and %u meet\n", *deepest, class);
      _Exit(broken_status);
    }
  }
}

void class_forget(void *start, uint64_t size, uint64_t count) {
  for (uint64_t i = 0; i < size * count; i++) *shadow((uintptr_t)start + i) = 0;
}

// These replace glibc's, so that every heap block starts clean, whoever allocates it.
void free(void *block) {
  class_forget(block, malloc_usable_size(block), 1);
  __libc_free(block);
}

void *realloc(void *block, size_t size) {
  class_forget(block, malloc_usable_size(block), 1);
  return __libc_realloc(block, size);
}
