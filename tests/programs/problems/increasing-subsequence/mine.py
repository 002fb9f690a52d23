"""The longest increasing subsequence. Mistake: greedily takes whatever is larger."""
input()
top = length = 0
for value in map(int, input().split()):
    if value > top:
        top = value
        length += 1
print(length)
