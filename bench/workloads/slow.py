"""A correct solution that is too slow for the judge: each shark swims one cell at a time."""
rows, columns, count = map(int, input().split())
sea = {}
for _ in range(count):
    row, column, speed, direction, size = map(int, input().split())
    sea[row, column] = (size, speed, direction)

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}
total = 0
for second in range(1, columns + 1):
    for row in range(1, rows + 1):
        if (row, second) in sea:
            total += sea.pop((row, second))[0]
            break
    moved: dict[tuple[int, int], tuple[int, int, int]] = {}
    for (row, column), (size, speed, direction) in sea.items():
        for _ in range(speed):
            down, right = STEPS[direction]
            if not (1 <= row + down <= rows and 1 <= column + right <= columns):
                direction, down, right = OPPOSITE[direction], -down, -right
            row, column = row + down, column + right
        moved[row, column] = max(moved.get((row, column), (0, 0, 0)), (size, speed, direction))
    sea = moved
print(total)
