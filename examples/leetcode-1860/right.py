class Solution:
    def memLeak(self, memory1: int, memory2: int) -> List[int]:
        for second in count(1):
            if second > max(memory1, memory2):
                return [second, memory1, memory2]
            if memory1 >= memory2:
                memory1 -= second
            else:
                memory2 -= second
