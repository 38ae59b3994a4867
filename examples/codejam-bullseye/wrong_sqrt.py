# A floating-point square root rounds up to a ring that is one millilitre short.
# Smallest failure: 134217725 536870905
from math import sqrt

for case in range(1, int(input()) + 1):
    r, t = map(int, input().split())
    b = 2 * r - 1  # n rings use 2*n*n + b*n.
    print(f"Case #{case}: {int((sqrt(b * b + 8 * t) - b) / 4)}")
