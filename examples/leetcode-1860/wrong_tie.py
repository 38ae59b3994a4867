# On a tie the first stick should pay, not the second.
# Smallest failure: 1 1
class Solution:
    def memLeak(self, memory1: int, memory2: int) -> List[int]:
        free = [memory1, memory2]
        second = 1
        while second <= max(free):
            free[0 if free[0] > free[1] else 1] -= second
            second += 1
        return [second, *free]
