// The usual contest solution: n rings use n * (2r + 2n - 1).
#include <cstdio>

int main() {
  long long r = 0;
  long long t = 0;
  while (std::scanf("%lld %lld", &r, &t) == 2) {
    long long paid = 0;
    long long unpaid = 1'000'000'001;  // 2n^2 <= t <= 2 * 10^18
    while (unpaid - paid > 1) {
      const long long n = (paid + unpaid) / 2;
      (static_cast<__int128>(n) * (2 * r + 2 * n - 1) <= t ? paid : unpaid) = n;
    }
    std::printf("%lld\n", paid);
  }
}
