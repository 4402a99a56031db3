// No load may be hoisted past an atomic or a lock, and no store may be invented.
#include <atomic>
#include <cstdio>
#include <mutex>
#include <thread>

static std::atomic<int> turn;
static std::mutex lock;
static long message, guarded, owned[2];
static thread_local int calls;

static void count(int me, long *mine, long *theirs) {
  for (int round = 0; round < 200; round++) {
    while (turn.load(std::memory_order_acquire) != me) std::this_thread::yield();
    message = message * 3 % 1000003 + me + ++calls;
    turn.store(1 - me, std::memory_order_release);
  }
  for (int i = 0; i < 100000; i++) {
    if (me == 2) ++*theirs;
    ++*mine;
    std::lock_guard<std::mutex> held(lock);
    guarded += i & 3;
  }
}

int main() {
  std::thread other(count, 1, &owned[1], &owned[0]);
  count(0, &owned[0], &owned[1]);
  other.join();
  std::printf("%ld %ld %ld %ld %d\n", message, guarded, owned[0], owned[1], calls);
}
