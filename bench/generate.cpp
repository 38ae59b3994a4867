// generate ROWS MOST SEED [bullseye]: rows of two random numbers.
#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  const unsigned long long most = std::stoull(argv[2]);
  std::mt19937_64 random(std::stoull(argv[3]));
  for (long rows = std::stol(argv[1]); rows > 0; --rows) {
    unsigned long long x = random() % (most + 1);
    unsigned long long y = random() % (most + 1);
    if (argc > 4) {  // r of any magnitude, and t from 2r + 1 to twice the most.
      x = (x >> random() % 60) % (most - 1) + 1;
      y = 2 * x + 1 + random() % (2 * (most - x));
    }
    std::printf("%llu %llu\n", x, y);
  }
}
