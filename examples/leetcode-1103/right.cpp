class Solution {
 public:
  vector<int> distributeCandies(int candies, int num_people) {
    vector<int> held(num_people);
    for (int move = 1; candies > 0; candies -= move++) {
      held[(move - 1) % num_people] += min(move, candies);
    }
    return held;
  }
};
