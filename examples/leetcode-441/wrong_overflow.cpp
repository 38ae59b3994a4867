// 8n + 1 does not fit 32 bits.
// Smallest failure: 268435456
class Solution {
 public:
  int arrangeCoins(int n) {
    const int square = static_cast<int>(8LL * n + 1);
    return static_cast<int>((sqrt(max(square, 0)) - 1) / 2);
  }
};
