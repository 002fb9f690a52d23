H, W, N = map(int, input().split())
fish = [list(map(int, input().split())) for _ in range(N)]  # row, column, speed, heading, weight


def swim(f):
    axis, end = (0, H) if f[3] < 3 else (1, W)
    step = 1 if f[3] in (2, 3) else -1
    for _ in range(f[2] % (2 * end - 2)):
        if not 1 <= f[axis] + step <= end:
            step = -step
        f[axis] += step
    f[3] = ((1, 2), (4, 3))[axis][step > 0]


total = 0
for t in range(1, W + 1):
    # This relies on `fish` being sorted, which it is only from second 2 on.
    prey = next((f for f in fish if f[1] == t), None)
    if prey:
        total += prey[4]
        fish.remove(prey)
    for f in fish:
        swim(f)
    cells = {(f[0], f[1]): f for f in sorted(fish, key=lambda f: f[4])}
    fish = sorted(cells.values(), key=lambda f: f)
print(total)
