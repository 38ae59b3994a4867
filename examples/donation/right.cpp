#include <cstdio>

int main() {
  long long x = 0;
  long long y = 0;
  if (std::scanf("%lld %lld", &x, &y) != 2) return 1;
  std::puts(x <= y ? "B" : "A");
}
