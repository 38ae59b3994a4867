from math import isqrt

for _ in range(int(input())):
    a, b = map(int, input().split())
    turns = isqrt(a)  # Limak's first k turns cost k*k, and Bob's cost k*(k+1).
    print("Bob" if turns * (turns + 1) <= b else "Limak")
