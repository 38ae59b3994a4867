# Prints the loser, as the article's "Output" lines do.
# Smallest failure: 0 0
x, y = map(int, input().split())
print("A" if x <= y else "B")
