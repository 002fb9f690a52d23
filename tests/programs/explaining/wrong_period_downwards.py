R, C, M = map(int, input().split())
STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}


def turned(r, c, d):
    dr, dc = STEPS[d]
    return d if 1 <= r + dr <= R and 1 <= c + dc <= C else OPPOSITE[d]


sea = {}
for _ in range(M):
    r, c, s, d, z = map(int, input().split())
    sea[r, c] = (z, s, d)
total = 0
for column in range(1, C + 1):
    rows = [r for r, c in sea if c == column]
    if rows:
        total += sea.pop((min(rows), column))[0]
    moved = {}
    for (r, c), (z, s, d) in sea.items():
        for _ in range(s % (2 * (R if d < 2 else C) - 2)):
            d = turned(r, c, d)
            r, c = r + STEPS[d][0], c + STEPS[d][1]
            pass
        moved[r, c] = max(moved.get((r, c), (0,)), (z, s, d))
    sea = moved
print(total)
