# Right, but it plays every move.
piles = list(map(int, input().split()))
move = 1
while piles[1 - move % 2] >= move:
    piles[1 - move % 2] -= move
    piles[move % 2] += move
    move += 1
print("AB"[move % 2])
