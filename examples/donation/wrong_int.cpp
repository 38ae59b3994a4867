// The article's method, with its two chances kept in 32 bits.
// Smallest failure: 0 1073741824
#include <iostream>

int main() {
  long long x = 0;
  long long y = 0;
  std::cin >> x >> y;
  const int chance_a = static_cast<int>(2 * (x - 1) + 1);
  const int chance_b = static_cast<int>(2 * y);
  std::cout << (chance_a < chance_b ? "B" : "A") << '\n';
}
