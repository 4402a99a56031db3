// Exceptions, virtual calls, aliases, constructors, loops, a switch, and intrinsics that are particular about operands.
extern "C" void *malloc(unsigned long) __attribute__((alloc_size(1)));
void fill(int *values, int count);

struct Shape {
  virtual ~Shape();
  virtual int area(int scale) = 0;
};
Shape::~Shape() {}

struct Box : Shape {
  int *sides = static_cast<int *>(malloc(8));
  int area(int scale) override {
    int factors[4];
    try {
      fill(factors, 4);
    } catch (int code) {
      return code;
    }
    int sum = 0;
    for (int i = 0; i < scale; i++) {
      switch (factors[i & 3]) {
      case 1: sum += sides[0]; break;
      case 5: sum ^= sides[1] / scale; break;
      default: fill(sides, i);
      }
    }
    return sum;
  }
};

thread_local int made;
Box first;
Shape *make() {
  made++;
  return new Box;
}
