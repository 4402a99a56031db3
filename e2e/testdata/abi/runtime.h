// A freestanding Linux program around generated calls. The sender of a value reads each of its leaves from a slot
// of `sent`, and the receiver writes it to the same slot of `received`.
#include <stdarg.h>
#include <stddef.h>

typedef union {
  _Alignas(64) unsigned char bytes[64];
  long long integer;
} slot;

slot sent[MAX_LEAVES], received[MAX_LEAVES];

struct call {
  void (*run)(void);
  // For each leaf its size in bytes, or minus its bits for an integer that the receiver widens. Then 0.
  const signed char *leaves;
};

extern const struct call calls[];

#if defined __x86_64__
#define SYSCALL "syscall", "rax", "rdi", "rsi", "rdx", 1, 60, "rcx", "r11"
#elif defined __i386__
#define SYSCALL "int $0x80", "eax", "ebx", "ecx", "edx", 4, 1, "cc"
#elif defined __aarch64__
#define SYSCALL "svc 0", "x8", "x0", "x1", "x2", 64, 93, "cc"
#elif defined __arm__
#define SYSCALL "svc 0", "r7", "r0", "r1", "r2", 4, 1, "cc"
#elif defined __riscv
#define SYSCALL "ecall", "a7", "a0", "a1", "a2", 64, 93, "t0"
#elif defined __powerpc__
#define SYSCALL "sc", "r0", "r3", "r4", "r5", 4, 1, "r6", "r7", "r8", "r9", "r10", "r11", "r12", "cr0", "ctr"
#elif defined __hexagon__
#define SYSCALL "trap0(#1)", "r6", "r0", "r1", "r2", 64, 93, "r7"
#elif defined __loongarch__
#define SYSCALL "syscall 0", "a7", "a0", "a1", "a2", 64, 93, "t0", "t1", "t2", "t3", "t4", "t5", "t6", "t7", "t8"
#elif defined __mips__
#define MIPS_CALL(o32, n64, n32) (_MIPS_SIM == 1 ? o32 : _MIPS_SIM == 2 ? n32 : n64)
#define SYSCALL "syscall", "$2", "$4", "$5", "$6", MIPS_CALL(4004, 5001, 6001), MIPS_CALL(4001, 5058, 6058), "$3", "$7"
#elif defined __sparc__ && defined __LP64__
#define SYSCALL "ta 0x6d", "g1", "o0", "o1", "o2", 4, 1, "cc"
#elif defined __sparc__
#define SYSCALL "ta 0x10", "g1", "o0", "o1", "o2", 4, 1, "cc"
#elif defined __s390x__
#define SYSCALL "svc 0", "r1", "r2", "r3", "r4", 4, 1, "cc"
#endif

#define DEFINE_SYSCALL(instruction, numberIn, aIn, bIn, cIn, write, exit, ...)                                         \
  enum { READ = write - 1, WRITE = write, EXIT = exit };                                                               \
  static void systemCall(size_t number, size_t a, size_t b, size_t c) {                                                \
    register size_t r0 __asm__(numberIn) = number, r1 __asm__(aIn) = a, r2 __asm__(bIn) = b, r3 __asm__(cIn) = c;      \
    __asm__ volatile(instruction : "+r"(r0), "+r"(r1), "+r"(r2), "+r"(r3) : : "memory", __VA_ARGS__);                  \
  }
#define APPLY(macro, ...) macro(__VA_ARGS__)
APPLY(DEFINE_SYSCALL, SYSCALL)

void *memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((volatile char *)to)[i] = ((const char *)from)[i];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((volatile char *)to)[i] = byte;
  return to;
}

#ifdef __hexagon__
void __hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *to, const void *from, size_t size) {
  memcpy(to, from, size);
}
#endif

#ifdef __arm__
void __aeabi_memcpy(void *to, const void *from, size_t size) { memcpy(to, from, size); }
void __aeabi_memcpy4(void *to, const void *from, size_t size) { memcpy(to, from, size); }
void __aeabi_memcpy8(void *to, const void *from, size_t size) { memcpy(to, from, size); }
#endif

// llc may move a 16-bit float by way of a float. These widen and narrow zero and normal numbers exactly.
unsigned __gnu_h2f_ieee(unsigned half) {
  unsigned magnitude = half & 0x7fff;
  return half >> 15 << 31 | (magnitude ? (magnitude << 13) + (112 << 23) : 0);
}

unsigned __gnu_f2h_ieee(unsigned single) {
  unsigned magnitude = single & 0x7fffffff;
  return single >> 31 << 15 | (magnitude ? (magnitude - (112 << 23)) >> 13 : 0);
}

#define PUN(From, To, value) ((union { From from; To to; }){value}).to
#ifdef __FLT16_MAX__
float __extendhfsf2(_Float16 x) { return PUN(unsigned, float, __gnu_h2f_ieee(PUN(_Float16, unsigned short, x))); }
_Float16 __truncsfhf2(float x) { return PUN(unsigned short, _Float16, __gnu_f2h_ieee(PUN(float, unsigned, x))); }
#endif
#if defined __loongarch__ || defined __riscv || defined __x86_64__ || defined __i386__ || defined __ARM_PCS_VFP
__bf16 __truncsfbf2(float x) { return PUN(unsigned short, __bf16, PUN(float, unsigned, x) >> 16); }
#endif

#ifdef _WIN64
// Linux grows the stack without probes.
__asm__(".globl __chkstk, ___chkstk_ms\n__chkstk:\n___chkstk_ms: ret");
#elif defined _WIN32
// These also move the stack pointer, by eax.
__asm__(".globl _chkstk, _alloca\n_chkstk:\n_alloca: negl %eax\naddl %esp, %eax\naddl $4, %eax\n"
        "xchgl %eax, %esp\njmp *(%eax)");
#endif

// Floats are all normal numbers, which no move between registers changes.
static void fill(slot *s, int leaf) {
  static unsigned state;
  for (size_t i = 0; i < sizeof s->bytes; i++) {
    state = state * 1664525 + 1013904223;
    s->bytes[i] = leaf < 0 ? state >> 24 : (state >> 24 & ~0x20) | 0x08;
  }
  if (leaf == 10)
    s->bytes[7] |= 0x80; // x87's leading digit
}

static _Bool arrived(const slot *from, const slot *to, int leaf) {
  if (leaf == -1)
    return to->integer == (from->integer & 1);
  if (leaf < 0)
    return to->integer == (long long)((unsigned long long)from->integer << (64 + leaf)) >> (64 + leaf);
  for (int i = 0; i < leaf; i++)
    if (from->bytes[i] != to->bytes[i])
      return 0;
  return 1;
}

// Standard input holds the number of calls to skip, low byte first.
static size_t firstCall(void) {
  unsigned char bytes[4];
  systemCall(READ, 0, (size_t)bytes, sizeof bytes);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16;
}

#if defined __x86_64__ && defined __ILP32__
// x32's code runs in an x86-64 process, on a stack that its pointers can reach.
__asm__(".lcomm stack, 0x100000\n.globl _start\n_start: movl $stack + 0x100000, %esp\ncall runCalls");
#define _start runCalls
#endif

// Prints a line for each call that returns: for each leaf a dot, or an X if it arrived wrong.
#if defined __x86_64__ || defined __i386__
__attribute__((force_align_arg_pointer))
#endif
void _start(void) {
  for (const struct call *call = calls + firstCall(); call->run; call++) {
    char marks[MAX_LEAVES + 1];
    int i;
    for (i = 0; call->leaves[i]; i++) {
      fill(&sent[i], call->leaves[i]);
      memset(&received[i], 0xff, sizeof received[i]);
    }
    call->run();
    for (i = 0; call->leaves[i]; i++)
      marks[i] = arrived(&sent[i], &received[i], call->leaves[i]) ? '.' : 'X';
    marks[i] = '\n';
    systemCall(WRITE, 1, (size_t)marks, i + 1);
  }
  systemCall(EXIT, 0, 0, 0);
}
