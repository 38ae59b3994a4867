// A double, like JavaScript's Number, reads 2^53 + 1 as 2^53.
// Smallest failure: 9007199254740993 9007199254740992
#include <stdio.h>

int main(void) {
  double x = 0;
  double y = 0;
  if (scanf("%lf %lf", &x, &y) != 2) return 1;
  puts(x <= y ? "B" : "A");
}
