#include <cstdio>
#include <string>

int main(int, char **argv) {
  std::string name(argv[0]);
  name += "x";
  std::printf("%d\n", name.size() > 1);
}
