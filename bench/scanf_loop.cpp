// The textbook solution.
#include <cstdio>

int main() {
  long long x = 0;
  long long y = 0;
  while (std::scanf("%lld %lld", &x, &y) == 2) std::puts(x <= y ? "B" : "A");
}
