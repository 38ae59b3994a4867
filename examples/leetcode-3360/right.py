class Solution:
    def canAliceWin(self, n: int) -> bool:
        moves = bisect_right(list(accumulate(range(10, 0, -1))), n)
        return moves % 2 == 1
