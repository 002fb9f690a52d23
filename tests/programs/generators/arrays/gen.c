#include <stdio.h>
#include <stdlib.h>

static int pick(int low, int high) { return low + rand() % (high - low + 1); }

int main(int argc, char** argv) {
    srand(atoi(argv[1]));
    int tests = pick(1, 30);
    printf("%d\n", tests);
    while (tests--) {
        int n = pick(1, 20);
        printf("%d\n", n);
        for (int i = 0; i < n; i++) printf("%d%c", pick(1, 1000000), i + 1 < n ? ' ' : '\n');
    }
}
