// The move number is not reset, so every case alone is right.
// Smallest failure: 1 1, twice
#include <iostream>

int main() {
  int cases = 0;
  int move = 1;
  for (std::cin >> cases; cases > 0; --cases) {
    int left[2] = {};
    std::cin >> left[1] >> left[0];
    for (int turn = 1; true; turn = 1 - turn) {
      if ((left[turn] -= move++) >= 0) continue;
      std::cout << (turn == 1 ? "Bob" : "Limak") << '\n';
      break;
    }
  }
}
