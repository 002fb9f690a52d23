"""The position of any largest value of an array: here the first."""
input()
values = list(map(int, input().split()))
positions = [index for index, value in enumerate(values, 1) if value == max(values)]
print(positions[0])
