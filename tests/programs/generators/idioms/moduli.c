/* Ways to write a remainder, in C that is also C++. */
#include <stdio.h>
#include <stdlib.h>

#define LOOSE 100 + 5
#define TIGHT 100
#define BELOW(n) (rand() % n)
#define BETWEEN(a, b) (rand() % ((b) - (a) + 1) + (a))

struct Range {
    int size;
};

int main(int argc, char** argv) {
    int sizes[3] = {7, 11, 13}, n = 9;
    struct Range range = {17}, *pointer = &range;
    srand(atoi(argv[1]));
    srandom(atoi(argv[1]));
    printf("%d %d %d\n", rand() % 10, rand() % 1000, rand() % (rand() % 50 + 1));
    printf("%d\n", rand() % 10 - rand() % 1000 + rand() % 7 * (rand() % 99));
    printf("%d\n", -(rand() % 10) + rand() % 1000);
    printf("%d\n", (1 - rand() % 10) - (5 - rand() % 1000));
    printf("%d\n", rand() % 10 + 1 > rand() % 20 + 2);
    printf("%d\n", rand() % 100 + rand() / 1000);
    printf("%d\n", rand() / 1000 - rand() % 100);
    printf("%d %d %d\n", rand() % LOOSE, rand() % TIGHT, BELOW(n + 3));
    printf("%d\n", BETWEEN(1, 5 + BETWEEN(1, 100)));
    printf("%d\n", rand() % sizes[rand() % 3] + rand() % range.size + rand() % pointer->size);
    printf("%lld %d\n", 1LL * rand() * rand() % 1000000007, -rand() % 10);
    printf("%d %d %ld\n", (char)rand() % 100, rand() % (int)sizeof sizes, random() % 10000000000L);
    printf("%d\n", rand() % n--);
    sizes[rand() % 3] = rand() % 100;
    sizes[rand() % 3] += rand() % 100;
    printf("%d %d %d %d\n", sizes[0], sizes[1], sizes[2], n);
}
