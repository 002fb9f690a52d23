"""The mean of an array."""
n = int(input())
print(f"{sum(map(int, input().split())) / n:.12f}")
