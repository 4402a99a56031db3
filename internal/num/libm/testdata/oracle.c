// Answers each line "name precision maxexp x y" with MPFR's result in that format, and its exceptions
// as the bits of softfloat.Status.
#include <stdio.h>
#include <string.h>

#include <mpfr.h>

#define UNARY(f) if (!strcmp(name, #f)) return mpfr_##f(r, x, MPFR_RNDN);
#define BINARY(f) if (!strcmp(name, #f)) return mpfr_##f(r, x, y, MPFR_RNDN);

static int apply(const char *name, mpfr_t r, mpfr_t x, mpfr_t y) {
  UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) BINARY(atan2)
  UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)
  UNARY(exp) UNARY(exp2) UNARY(exp10) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log10) UNARY(log1p)
  BINARY(pow) UNARY(cbrt) BINARY(hypot) UNARY(erf)
  mpfr_set_nan(r);
  return 0;
}

int main(void) {
  char name[16], first[64], second[64];
  long precision, maxexp;
  while (scanf("%15s %ld %ld %63s %63s", name, &precision, &maxexp, first, second) == 5) {
    mpfr_t r, x, y;
    mpfr_inits2(precision, r, x, y, (mpfr_ptr)0);
    mpfr_set_emin(-(1 << 20));
    mpfr_set_emax(1 << 20);
    if (mpfr_set_str(x, first, 0, MPFR_RNDN) || mpfr_set_str(y, second, 0, MPFR_RNDN))
      return 1;
    int given_nan = mpfr_nan_p(x) || mpfr_nan_p(y);
    mpfr_clear_flags();
    int ternary = apply(name, r, x, y);
    mpfr_set_emin(3 - maxexp - precision);
    mpfr_set_emax(maxexp + 1);
    ternary = mpfr_subnormalize(r, mpfr_check_range(r, ternary, MPFR_RNDN), MPFR_RNDN);
    mpfr_set_ui_2exp(x, 1, 1 - maxexp, MPFR_RNDN);
    int status = (mpfr_nan_p(r) && !given_nan) | !!mpfr_divby0_p() << 1 | !!mpfr_overflow_p() << 2 |
                 (ternary && mpfr_cmpabs(r, x) <= 0) << 3 | !!ternary << 4;
    mpfr_printf("%Ra %d\n", r, status);
    mpfr_clears(r, x, y, (mpfr_ptr)0);
  }
  return 0;
}
