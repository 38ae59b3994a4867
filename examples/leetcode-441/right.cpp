class Solution {
 public:
  int arrangeCoins(int n) {
    int rows = 0;
    while (n > rows) n -= ++rows;
    return rows;
  }
};
