// Linked into every solution: what WebAssembly's C library lacks, or does unlike the judges'.

#include "runtime.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// Starting and ending

/// The linker would let a program without a main through, to trap when it starts. This takes the
/// place of a main that is missing, and then it is the linker's error.
int __candy_missing_main(void);

__attribute__((weak)) int __main_argc_argv(int count, char** words) {
  (void)count;
  (void)words;
  return __candy_missing_main();
}

_Noreturn void abort(void) { __candy_abort(); }

void* __real_sbrk(intptr_t bytes);

void* __wrap_sbrk(intptr_t bytes) {
  void* const start = __real_sbrk(bytes);
  __candy_grown(start != (void*)-1);
  return start;
}

// Exceptions. Nothing can be caught, so a throw ends the run.

struct TypeInfo {
  const void* methods;
  const char* name;
};

void* __cxa_allocate_exception(size_t size) { return malloc(size); }

_Noreturn void __cxa_throw(void* exception, const struct TypeInfo* type, void* destructor) {
  (void)exception;
  (void)destructor;
  __candy_throw(type->name);
}

_Noreturn void __cxa_rethrow(void) { abort(); }

/// libc++ was built without exceptions, and calls this with "NAME was thrown in ..." instead.
_Noreturn void __candy_give_up(const char*, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");

_Noreturn void __candy_give_up(const char* message, ...) {
  const char* const thrown = strstr(message, " was thrown");
  if (thrown == NULL) abort();
  char type[64];
  snprintf(type, sizeof type, "std::%.*s", (int)(thrown - message), message);
  __candy_throw(type);
}

// The system

/// There is no shell, so system("pause") fails, as it does on a judge.
__attribute__((weak)) int system(const char* command) {
  (void)command;
  return 127 << 8;
}

/// Every way to sleep comes to this one.
int __wrap_clock_nanosleep(clockid_t clock, int flags, const struct timespec* length,
                           struct timespec* rest) {
  (void)clock;
  (void)rest;
  if (flags != TIMER_ABSTIME) __candy_sleep(length->tv_sec + length->tv_nsec / 1e9);
  return 0;
}

__attribute__((weak)) char* gets(char* line) {
  if (fgets(line, INT32_MAX, stdin) == NULL) return NULL;
  line[strcspn(line, "\n")] = '\0';
  return line;
}

// long double

/// Rounds to the 64 bits that x86 keeps, which drops 49 of the 113. A tie goes to the even side.
static long double rounded(long double value) {
  static int operations;
  if (++operations == 10000000) {
    __candy_excuse("It does much arithmetic in long double, which is far slower on this page.");
  }
  union {
    long double value;
    unsigned __int128 bits;
  } number = {value};
  if (!isfinite(value)) return value;
  const unsigned __int128 unit = (unsigned __int128)1 << 49;
  const bool is_odd = (number.bits & unit) != 0;
  number.bits = (number.bits + unit / 2 - 1 + is_odd) & -unit;
  return number.value;
}

long double __candy_add(long double a, long double b) { return rounded(a + b); }
long double __candy_subtract(long double a, long double b) { return rounded(a - b); }
long double __candy_multiply(long double a, long double b) { return rounded(a * b); }
long double __candy_divide(long double a, long double b) { return rounded(a / b); }

long double __real_sqrtl(long double value);

long double __wrap_sqrtl(long double value) { return rounded(__real_sqrtl(value)); }

/// The library works these functions out in double.
static long double rough(double value) {
  __candy_excuse("It takes a logarithm or a power of a long double, which is less exact here.");
  return value;
}

long double __wrap_expl(long double value) { return rough(exp(value)); }
long double __wrap_logl(long double value) { return rough(log(value)); }
long double __wrap_log2l(long double value) { return rough(log2(value)); }
long double __wrap_log10l(long double value) { return rough(log10(value)); }

long double __wrap_powl(long double base, long double exponent) {
  if (exponent == 0.5L) return __wrap_sqrtl(base);
  if (exponent != truncl(exponent) || fabsl(exponent) > 20000) return rough(pow(base, exponent));
  long double power = 1;
  for (int rest = abs((int)exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) power *= base;
    base *= base;
  }
  return rounded(exponent < 0 ? 1 / power : power);
}
