// Destructors, rethrows and catch clauses across inlined frames.
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

static int alive, made;
struct Tracked {
  int id = ++made;
  Tracked() { alive++; }
  Tracked(const Tracked &) { if (made % 23 == 0) throw std::length_error("copy"); alive++; }
  ~Tracked() { alive--; }
};
struct Code { int value; };

static int inner(int n, int *progress) {
  Tracked local;
  *progress = 1;
  if (n % 3 == 0) throw Code{n};
  *progress = 2;
  if (n % 5 == 0) throw std::runtime_error("five " + std::to_string(n));
  *progress = 3;
  return n + local.id;
}

static int middle(int n, int *progress) {
  auto owned = std::make_unique<Tracked>();
  try {
    return inner(n, progress);
  } catch (Code &code) {
    if (++code.value % 2) throw;
    return -code.value;
  }
}

int main(int argc, char **) {
  unsigned sum = 0;
  std::vector<Tracked> kept;
  for (int n = argc; n < 60; n++) {
    int progress = 0;
    try {
      for (int k = 0; k < 3; k++) sum += k, sum = sum * 7 + middle(n + k, &progress);
      kept.push_back(Tracked());
    } catch (const Code &code) {
      sum += code.value * progress;
    } catch (const std::exception &error) {
      sum += std::string(error.what()).size() * progress;
    }
  }
  kept.clear();
  std::printf("%u %d %d\n", sum, alive, made);
}
