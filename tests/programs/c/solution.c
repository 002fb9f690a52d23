// A correct solution, which is not valid C++: `new` is a name here.
#include <stdio.h>
#include <stdlib.h>

struct shark {
    int speed, dir, size;
};

int main(void) {
    int rows, cols, count, total = 0;
    if (scanf("%d %d %d", &rows, &cols, &count) != 3) return 0;
    struct shark* sea = calloc(rows * cols, sizeof *sea);
    while (count--) {
        int row, col;
        struct shark s;
        if (scanf("%d %d %d %d %d", &row, &col, &s.speed, &s.dir, &s.size) != 5) return 0;
        sea[(row - 1) * cols + col - 1] = s;
    }
    for (int fisher = 0; fisher < cols; fisher++) {
        for (int cell = fisher; cell < rows * cols; cell += cols) {
            if (!sea[cell].size) continue;
            total += sea[cell].size;
            sea[cell].size = 0;
            break;
        }
        struct shark* new = calloc(rows * cols, sizeof *new);
        for (int cell = 0; cell < rows * cols; cell++) {
            struct shark s = sea[cell];
            if (!s.size) continue;
            int row = cell / cols, col = cell % cols, vertical = s.dir <= 2;
            int at = vertical ? row : col, last = (vertical ? rows : cols) - 1;
            int phase = ((s.dir == 2 || s.dir == 3 ? at : 2 * last - at) + s.speed) % (2 * last);
            int forward = phase < last;
            at = forward ? phase : 2 * last - phase;
            s.dir = vertical ? (forward ? 2 : 1) : (forward ? 3 : 4);
            int target = vertical ? at * cols + col : row * cols + at;
            if (new[target].size < s.size) new[target] = s;
        }
        free(sea);
        sea = new;
    }
    printf("%d\n", total);
    return 0;
}
