// Integer's two forms. This is the only source file that sees GMP.
#include <cmath>
#include <ostream>

#include <candy/integer.hpp>
#include <gmpxx.h>

#include "game/arithmetic.hpp"

namespace candy {

using detail::Big;
using detail::Widest;
using detail::WidestUnsigned;

static_assert(sizeof(Widest) == 16, "candy::Integer needs a compiler with __int128");

namespace {

WidestUnsigned magnitude(Widest n) {
  return n < 0 ? -static_cast<WidestUnsigned>(n) : static_cast<WidestUnsigned>(n);
}

}  // namespace

struct detail::Big {
  mpz_class value;

  static bool is_small(const Integer& n) { return !n.big_; }
  static Widest small(const Integer& n) { return n.small_; }

  static mpz_class widen(const Integer& n) {
    if (n.big_) return n.big_->value;
    mpz_class wide;
    const WidestUnsigned bits = magnitude(n.small_);
    mpz_import(wide.get_mpz_t(), 1, 1, sizeof bits, 0, 0, &bits);
    return n.small_ < 0 ? mpz_class(-wide) : wide;
  }

  static Integer narrow(mpz_class wide) {
    Integer n;
    if (mpz_sizeinbase(wide.get_mpz_t(), 2) <= 128) {
      WidestUnsigned bits = 0;
      mpz_export(&bits, nullptr, 1, sizeof bits, 0, 0, wide.get_mpz_t());
      const auto wrapped = static_cast<Widest>(wide < 0 ? -bits : bits);
      if ((wrapped < 0) == (wide < 0)) return wrapped;
    }
    n.big_ = std::make_shared<const Big>(Big{std::move(wide)});
    return n;
  }
};

Integer Integer::add(const Integer& a, const Integer& b) {
  return Big::narrow(Big::widen(a) + Big::widen(b));
}

Integer Integer::subtract(const Integer& a, const Integer& b) {
  return Big::narrow(Big::widen(a) - Big::widen(b));
}

Integer Integer::multiply(const Integer& a, const Integer& b) {
  return Big::narrow(Big::widen(a) * Big::widen(b));
}

int Integer::compare(const Integer& a, const Integer& b) {
  if (a.big_ && b.big_) return cmp(a.big_->value, b.big_->value);
  // A big value lies beyond every small one, so its sign decides.
  return a.big_ ? sgn(a.big_->value) : -sgn(b.big_->value);
}

std::string Integer::str() const {
  const auto narrow = to_int64();
  return narrow ? std::to_string(*narrow) : Big::widen(*this).get_str();
}

std::ostream& operator<<(std::ostream& out, const Integer& value) { return out << value.str(); }

Integer from_digits(std::string_view digits) {
  if (digits.size() > 19) return Big::narrow(mpz_class(std::string(digits), 10));
  std::uint64_t value = 0;  // 10^19 < 2^64
  // Four digits at a time: first each pair of bytes is joined, then the two pairs.
  for (; digits.size() >= 4; digits.remove_prefix(4)) {
    const auto byte = [&](std::size_t i) {
      return std::uint32_t{static_cast<std::uint8_t>(digits[i])};
    };
    const std::uint32_t four =
        (byte(0) | byte(1) << 8 | byte(2) << 16 | byte(3) << 24) & 0x0F0F0F0F;
    const std::uint32_t pairs = (four * 10 + (four >> 8)) & 0x00FF00FF;
    value = value * 10'000 + ((pairs * 100 + (pairs >> 16)) & 0xFFFF);
  }
  for (const char digit : digits) value = value * 10 + static_cast<unsigned>(digit - '0');
  return value;
}

Integer operator/(const Integer& a, const Integer& b) {
  if (Big::is_small(a) && Big::is_small(b)) return Big::small(a) / Big::small(b);
  return Big::narrow(Big::widen(a) / Big::widen(b));
}

Integer operator%(const Integer& a, const Integer& b) { return a - a / b * b; }

Integer square_root(const Integer& n) {
  if (!Big::is_small(n)) return Big::narrow(sqrt(Big::widen(n)));
  const WidestUnsigned square = magnitude(Big::small(n));
  if (square == 0) return 0;
  // The guess is below 2^64 and off by at most 2^12. One Newton step lands on the floor or just
  // above it, never below, and integers decide the rest.
  WidestUnsigned root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  root = (root + square / root) / 2;
  while (root * root > square) --root;
  return root;
}

Integer power(const Integer& base, std::size_t exponent) {
  mpz_class result;
  mpz_pow_ui(result.get_mpz_t(), Big::widen(base).get_mpz_t(), exponent);
  return Big::narrow(std::move(result));
}

std::size_t bit_length(const Integer& n) {
  return n == 0 ? 0 : mpz_sizeinbase(Big::widen(n).get_mpz_t(), 2);
}

bool longer_than(const Integer& n, std::size_t digits) {
  if (Big::is_small(n) && digits >= 39) return false;  // 2^127 has 39 digits.
  const std::size_t estimate = mpz_sizeinbase(Big::widen(n).get_mpz_t(), 10);  // Exact or 1 over.
  if (estimate != digits + 1) return estimate > digits;
  return (n < 0 ? -n : n) >= power(10, digits);
}

}  // namespace candy
