// The donation game. A holds x candies and B holds y. On move i the mover gives i candies to the
// other; A starts; whoever cannot pay loses.
//
// Every two moves, A gives 2k - 1 and gets 2k back, so after move 2k the piles are (x + k, y - k).
//   A owes 2k + 1 on the next move and holds x + k:          A first fails at k = x, move 2x + 1.
//   B owes 2k + 2 on the one after and holds y + k + 1 then: B first fails at k = y, move 2y + 2.
// A fails first when 2x + 1 < 2y + 2, so B wins exactly when x <= y.
#pragma once

#include <stdexcept>
#include <type_traits>

namespace candy {
namespace detail {

#ifdef __SIZEOF_INT128__
__extension__ using Widest = __int128;
__extension__ using WidestUnsigned = unsigned __int128;
#else
using Widest = long long;
using WidestUnsigned = unsigned long long;
#endif

}  // namespace detail

/// Any built-in integer type but bool. Unlike std::integral under -std=c++20, it admits __int128.
template <typename T>
concept BuiltinInteger =
    (std::is_integral_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, detail::Widest> ||
    std::is_same_v<T, detail::WidestUnsigned>;

enum class Player { a, b };  ///< a moves first.

/// The winner when A starts with x and B with y. Throws std::invalid_argument if either is
/// negative. O(1), and nothing can overflow.
template <BuiltinInteger X, BuiltinInteger Y>
[[nodiscard]] constexpr Player winner(X x, Y y) {
  if (x < X{0} || y < Y{0}) throw std::invalid_argument("a pile cannot be negative");
  using Pile = detail::WidestUnsigned;
  return static_cast<Pile>(x) <= static_cast<Pile>(y) ? Player::b : Player::a;
}

}  // namespace candy
