"""A correct solution. Tests derive wrong ones from it by replacing pieces of its text."""
import sys


def solve(text):
    rows, cols, count, *numbers = map(int, text.split())
    sea = {}
    for start in range(0, 5 * count, 5):
        row, col, speed, direction, size = numbers[start:start + 5]
        sea[row - 1, col - 1] = (size, speed, direction)
    total = 0
    for fisher in range(cols):
        for row in range(rows):
            if (row, fisher) in sea:
                total += sea.pop((row, fisher))[0]
                break
        moved = {}
        for (row, col), (size, speed, direction) in sea.items():
            vertical = direction <= 2
            at, last = (row, rows - 1) if vertical else (col, cols - 1)
            phase = ((at if direction in (2, 3) else 2 * last - at) + speed) % (2 * last)
            forward = phase < last
            at = phase if forward else 2 * last - phase
            cell = (at, col) if vertical else (row, at)
            direction = (2 if forward else 1) if vertical else (3 if forward else 4)
            if cell not in moved or moved[cell][0] < size:
                moved[cell] = (size, speed, direction)
        sea = moved
    # BEFORE THE ANSWER
    return total


if __name__ == "__main__":
    # AT THE START
    print(solve(sys.stdin.read()))
