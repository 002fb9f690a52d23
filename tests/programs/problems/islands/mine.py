"""Counts the islands of '#'. Mistake: the flood spreads only down and right."""
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]


def flood(row, col):
    if row == rows or col == cols or grid[row][col] != "#":
        return False
    grid[row][col] = "."
    flood(row + 1, col)
    flood(row, col + 1)
    return True


print(sum(flood(row, col) for row in range(rows) for col in range(cols)))
