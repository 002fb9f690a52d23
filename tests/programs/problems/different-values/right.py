"""How many different values a list has. The second number of the first line plays no part."""

input()
values = input().split()
print(len(set(values)))
