# Tests what each has eaten against the other's limit.
# Smallest failure: 1 2
for _ in range(int(input())):
    limits = list(map(int, input().split()))
    eaten = [0, 0]
    move = 0
    while eaten[move % 2] + move + 1 <= limits[1 - move % 2]:
        eaten[move % 2] += move + 1
        move += 1
    print("Limak" if move % 2 else "Bob")
