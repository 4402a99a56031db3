// Locals and globals change, and the frame may go, while a coroutine is suspended.
#include <coroutine>
#include <cstdio>
#include <initializer_list>

static int shared, alive;
struct Tracked {
  Tracked() { alive++; }
  ~Tracked() { alive--; }
};

struct Generator {
  struct promise_type {
    int *value;
    bool failed = false;
    Generator get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(int &v) { value = &v; return {}; }
    void return_void() {}
    void unhandled_exception() { failed = true; }
  };
  std::coroutine_handle<promise_type> handle;
  ~Generator() { handle.destroy(); }
  int *next() { handle.resume(); return handle.done() ? nullptr : handle.promise().value; }
};

static Generator steps(int limit) {
  Tracked tracked;
  int history[4] = {};
  for (int i = 0; i < limit; i++) {
    shared += i;
    history[i & 3] += shared;
    co_yield history[i & 3];
    if (history[0] > 5000) throw 1;
  }
}

static Generator pairs(int limit) {
  Generator inner = steps(limit);
  while (int *v = inner.next()) {
    int twice = 2 * *v;
    co_yield twice;
    *v += twice & 7;
  }
}

int main(int argc, char **) {
  unsigned sum = 0;
  for (int limit : {argc + 5, 400}) {
    Generator numbers = pairs(limit);
    while (int *v = numbers.next()) sum = sum * 31 + (*v)++ + shared++;
  }
  steps(9).next();
  std::printf("%u %d %d\n", sum, shared, alive);
}
