rows, _ = map(int, input().split())
land = {(row, col) for row in range(rows) for col, mark in enumerate(input()) if mark == "#"}
islands = 0
while land:
    islands += 1
    shore = [land.pop()]
    for row, col in shore:
        reached = land & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        land -= reached
        shore.extend(reached)
print(islands)
