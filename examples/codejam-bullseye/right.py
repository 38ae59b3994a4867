from math import isqrt

for case in range(1, int(input()) + 1):
    r, t = map(int, input().split())
    b = 2 * r - 1  # n rings use 2*n*n + b*n.
    print(f"Case #{case}: {(isqrt(b * b + 8 * t) - b) // 4}")
