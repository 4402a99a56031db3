// A derived class keeps a member in the padding of its base, and both reach the base's members.
extern "C" int printf(const char *, ...);

struct Base {
  Base() {}
  virtual int get() { return count; }
  void set(int n) { count = n; }
  int count = 0;
  short small = 0;
};

struct Derived : Base {
  int get() override { return count + extra; }
  short extra = 0;
};

__attribute__((noinline)) int both(Derived *d, Base *b, int &count) {
  d->count = 1;
  d->extra = 20;
  b->set(2);
  int first = d->count;
  count = 3;
  return first * 100 + d->count * 1000 + b->get();
}

volatile int zero;

int main() {
  Derived d[2];
  printf("%d\n", both(&d[zero], &d[zero], d[zero].count));
}
