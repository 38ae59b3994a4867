// Comes before every solution, and supplies what GCC and its library have and Clang's lack.
#include <stdint.h>

#include "runtime.h"

// A long double has 113 bits here and 64 on the judges. The compiler turns its arithmetic into
// calls of these names, and a static function takes them for this file alone, so the C library
// keeps the precision that it was written for.
#define CANDY_ROUNDED(name, symbol)                                                           \
  long double __candy_##name(long double, long double) __asm__("__candy_" #name);             \
  static long double __candy_own_##name(long double, long double) __asm__(symbol);            \
  __attribute__((used)) static long double __candy_own_##name(long double a, long double b) { \
    return __candy_##name(a, b);                                                              \
  }
CANDY_ROUNDED(add, "__addtf3")
CANDY_ROUNDED(subtract, "__subtf3")
CANDY_ROUNDED(multiply, "__multf3")
CANDY_ROUNDED(divide, "__divtf3")
#undef CANDY_ROUNDED

#ifdef __cplusplus
namespace std {

// From C++17 on, libc++ has one too, for unsigned types only. A constraint makes this one win.
template <class T>
#if __cplusplus >= 202002L
  requires true
#endif
constexpr T __gcd(T a, T b) {
  return b == 0 ? a : std::__gcd<T>(b, a % b);
}

template <class T>
constexpr T __lg(T n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std
#endif
