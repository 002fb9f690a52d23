input()
ending_at = {}
for value in map(int, input().split()):
    shorter = (length for last, length in ending_at.items() if last < value)
    ending_at[value] = 1 + max(shorter, default=0)
print(max(ending_at.values()))
