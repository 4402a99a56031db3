// Virtual calls, templates, destructors and exceptions.
extern "C" int printf(const char *, ...);

struct Shape {
  virtual int area() const = 0;
};

template <int Sides> struct Tiles : Shape {
  int edge;
  explicit Tiles(int edge) : edge(edge) {}
  int area() const override {
    if (edge < 0) throw edge;
    return edge * edge * Sides;
  }
};

struct Trace {
  ~Trace() { printf("left "); }
};

extern "C" int measure(const Shape &shape) {
  Trace trace;
  return shape.area();
}

// The handler must see how far the block got.
extern "C" int progress(const Shape &first, const Shape &second) {
  int stage = 1;
  try {
    measure(first);
    stage = stage * 10;
    measure(second);
    stage = stage * 10;
  } catch (int edge) {
    return stage * edge;
  }
  return stage;
}

int main() {
  Tiles<6> cube(3);
  Tiles<2> broken(-2);
  printf("%d\n", measure(cube));
  printf("%d\n", progress(cube, cube));
  printf("%d\n", progress(cube, broken));
  printf("%d\n", progress(broken, cube));
}
