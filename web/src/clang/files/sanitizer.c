// Clang's checks for undefined behaviour call these. They report in UBSan's words, which the judge
// reads. The structures are those that Clang emits.

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "runtime.h"

struct Place {
  const char* file;
  uint32_t line;
  uint32_t column;
};

struct Type {
  uint16_t kind;
  uint16_t shape;  ///< Of an integer: twice the logarithm of its bits, and 1 more if it is signed.
  char name[];
};

struct Check {
  struct Place place;
  const struct Type* types[2];  ///< As many as the check has.
};

/// A value of up to 32 bits, or else the address of one.
typedef uintptr_t Handle;

static bool is_signed(const struct Type* type) { return type->shape % 2 == 1; }
static int bits_of(const struct Type* type) { return 1 << (type->shape / 2); }

static long long value_of(const struct Type* type, Handle handle) {
  const int bits = bits_of(type);
  if (bits > 32) return *(const long long*)handle;
  return is_signed(type) ? (int32_t)(handle << (32 - bits)) >> (32 - bits) : (long long)handle;
}

/// Whether a judge without UBSan goes on with some value, or might do anything.
enum Sequel { goes_on, strays };

/// Each place is reported once.
static void report(struct Place* place, enum Sequel sequel, const char* format, ...) {
  if (place->column == UINT32_MAX) return;
  char what[300];
  va_list values;
  va_start(values, format);
  vsnprintf(what, sizeof what, format, values);
  va_end(values);
  __candy_undefined(place->file, place->line, place->column, what, sequel == strays);
  place->column = UINT32_MAX;
}

/// The solution's own longs are widened where they can be, so one of 32 bits is mostly a size.
static bool is_narrow(const struct Place* place, const struct Type* type) {
  const bool is_long = strstr(type->name, "long'") != NULL;
  return is_long && bits_of(type) == 32 && strncmp(place->file, "/usr/", 5) != 0;
}

static void excuse_if_narrow(const struct Place* place, const struct Type* type) {
  if (!is_narrow(place, type)) return;
  char sentence[200];
  snprintf(sentence, sizeof sentence,
           "Line %u overflows a %s, which has 32 bits here and 64 on the judges. %s.", place->line,
           is_signed(type) ? "long" : "size",
           is_signed(type) ? "Write long long" : "Convert it first, as in (long long)v.size()");
  __candy_excuse(sentence);
}

/// The last size that wrapped around, as v.size() - 1 does for an empty vector. It does so on a
/// judge too, and the two differ only once it is widened.
static struct {
  const struct Check* check;
  uint32_t value;
} wrapped;

/// ../instrument.ts calls this for each unsigned value that goes from 32 bits to 64.
void __candy_widened(uint32_t value) {
  if (wrapped.check == NULL || value != wrapped.value) return;
  excuse_if_narrow(&wrapped.check->place, wrapped.check->types[0]);
}

static void overflow(struct Check* check, Handle a, char sign, Handle b) {
  const struct Type* const type = check->types[0];
  if (is_signed(type) || sign == '*') {
    excuse_if_narrow(&check->place, type);
  } else if (is_narrow(&check->place, type)) {
    wrapped.check = check;
    wrapped.value = sign == '+' ? a + b : a - b;
  }
  if (!is_signed(type)) return;
  if (bits_of(type) > 64) {
    report(&check->place, goes_on, "signed integer overflow in type %s", type->name);
    return;
  }
  report(&check->place, goes_on,
         "signed integer overflow: %lld %c %lld cannot be represented in type %s",
         value_of(type, a), sign, value_of(type, b), type->name);
}

void __ubsan_handle_add_overflow(struct Check* check, Handle a, Handle b) {
  overflow(check, a, '+', b);
}

void __ubsan_handle_sub_overflow(struct Check* check, Handle a, Handle b) {
  overflow(check, a, '-', b);
}

void __ubsan_handle_mul_overflow(struct Check* check, Handle a, Handle b) {
  overflow(check, a, '*', b);
}

void __ubsan_handle_negate_overflow(struct Check* check, Handle a) {
  const struct Type* const type = check->types[0];
  if (!is_signed(type)) return;
  excuse_if_narrow(&check->place, type);
  report(&check->place, goes_on, "negation of %lld cannot be represented in type %s",
         value_of(type, a), type->name);
}

void __ubsan_handle_divrem_overflow(struct Check* check, Handle a, Handle b) {
  if (value_of(check->types[0], b) == 0) {
    report(&check->place, goes_on, "division by zero");
  } else {
    overflow(check, a, '/', b);
  }
}

void __ubsan_handle_shift_out_of_bounds(struct Check* check, Handle a, Handle b) {
  const struct Type* const type = check->types[0];
  excuse_if_narrow(&check->place, type);
  report(&check->place, goes_on, "shift of %lld by %lld places cannot be represented in type %s",
         value_of(type, a), value_of(check->types[1], b), type->name);
}

void __ubsan_handle_float_cast_overflow(struct Check* check, Handle value) {
  (void)value;
  excuse_if_narrow(&check->place, check->types[1]);
  report(&check->place, goes_on, "a value is outside the range of representable values of type %s",
         check->types[1]->name);
}

/// To cut a value short is no error, but it may show that its new type is too narrow here.
void __ubsan_handle_implicit_conversion(struct Check* check, Handle from, Handle to) {
  (void)from;
  (void)to;
  excuse_if_narrow(&check->place, check->types[1]);
}

void __ubsan_handle_vla_bound_not_positive(struct Check* check, Handle length) {
  const long long value = value_of(check->types[0], length);
  report(&check->place, value < 0 ? strays : goes_on,
         "variable length array bound evaluates to non-positive value %lld", value);
}

void __ubsan_handle_out_of_bounds(struct Check* check, Handle index) {
  report(&check->place, strays, "index %lld out of bounds for type %s",
         value_of(check->types[1], index), check->types[0]->name);
}

void __ubsan_handle_missing_return(struct Place* place) {
  report(place, strays,
         "execution reached the end of a value-returning function without returning a value");
}
