// A floating-point square root rounds up to a ring that is one millilitre short.
// Smallest failure: 134217725 536870905
#include <cmath>
#include <iostream>

int main() {
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    long long r = 0;
    long long t = 0;
    std::cin >> r >> t;
    const __int128 b = 2 * r - 1;  // n rings use 2*n*n + b*n.
    const double root = std::sqrt(static_cast<double>(b * b + static_cast<__int128>(t) * 8));
    std::cout << "Case #" << number << ": " << static_cast<long long>((root - b) / 4) << '\n';
  }
}
