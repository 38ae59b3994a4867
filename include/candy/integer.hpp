#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <candy/donation.hpp>

namespace candy {
namespace detail {
struct Big;
}  // namespace detail

/// A whole number of any size. It allocates only when it outgrows 128 bits.
class Integer {
 public:
  Integer() = default;

  template <BuiltinInteger T>
  Integer(T value) : small_(static_cast<Small>(value)) {
    if constexpr (std::is_same_v<T, detail::WidestUnsigned>) {
      if (small_ < 0) *this = Integer(static_cast<Small>(value / 2)) * 2 + (small_ & 1);
    }
  }

  /// Reads a number as people write it: "-7", "1,000,000", "1e18", "2^63-1". Throws
  /// std::invalid_argument for anything else, and beyond 1,000,000 digits.
  [[nodiscard]] static Integer parse(std::string_view text);

  /// The value in decimal.
  [[nodiscard]] std::string str() const;

  /// The value, or nothing if it does not fit.
  [[nodiscard]] std::optional<std::int64_t> to_int64() const {
    const auto narrow = static_cast<std::int64_t>(small_);
    return big_ || narrow != small_ ? std::nullopt : std::optional(narrow);
  }

  friend Integer operator+(const Integer& a, const Integer& b) {
    Small sum = 0;
    return a.big_ || b.big_ || __builtin_add_overflow(a.small_, b.small_, &sum) ? add(a, b) : sum;
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    Small rest = 0;
    return a.big_ || b.big_ || __builtin_sub_overflow(a.small_, b.small_, &rest) ? subtract(a, b)
                                                                                 : rest;
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    Small product = 0;
    return a.big_ || b.big_ || __builtin_mul_overflow(a.small_, b.small_, &product) ? multiply(a, b)
                                                                                    : product;
  }
  friend Integer operator-(const Integer& a) { return 0 - a; }
  Integer& operator+=(const Integer& other) { return *this = *this + other; }
  Integer& operator-=(const Integer& other) { return *this = *this - other; }
  Integer& operator*=(const Integer& other) { return *this = *this * other; }

  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return a.big_ || b.big_ ? compare(a, b) <=> 0 : a.small_ <=> b.small_;
  }
  friend bool operator==(const Integer& a, const Integer& b) { return std::is_eq(a <=> b); }

  friend std::ostream& operator<<(std::ostream& out, const Integer& value);

 private:
  friend struct detail::Big;
  using Small = detail::Widest;

  [[gnu::cold]] static Integer add(const Integer& a, const Integer& b);
  [[gnu::cold]] static Integer subtract(const Integer& a, const Integer& b);
  [[gnu::cold]] static Integer multiply(const Integer& a, const Integer& b);
  [[gnu::cold]] static int compare(const Integer& a, const Integer& b);

  Small small_ = 0;
  std::shared_ptr<const detail::Big> big_;  // Set exactly when the value does not fit small_.
};

}  // namespace candy
