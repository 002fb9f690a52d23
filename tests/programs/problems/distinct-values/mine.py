"""Counts the distinct values of each test. Mistake: nothing is cleared between tests."""
seen = set()
for _ in range(int(input())):
    input()
    count = 0
    for value in input().split():
        count += value not in seen
        seen.add(value)
    print(count)
