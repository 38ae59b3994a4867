// The running sum wraps after row 65535. For the largest n, the loop never ends.
// Smallest failure: 2147450880
class Solution {
 public:
  int arrangeCoins(int n) {
    volatile unsigned rows = 0;
    for (unsigned used = 1; static_cast<int>(used) <= n; used += rows + 1) rows = rows + 1;
    return static_cast<int>(rows);
  }
};
