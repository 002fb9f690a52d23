#include <stdio.h>
int main(void) {
    int n, q, a, b;
    if (scanf("%d %d", &n, &q) != 2 || n < 1 || n > 500000 || q < 1 || q > 500000 ||
        getchar() != '\n')
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &a) != 1 || a < 0 || a > 1000000000 ||
            getchar() != (i + 1 < n ? ' ' : '\n'))
            return 1;
    while (q--)
        if (scanf("%d %d", &a, &b) != 2 || a < 0 || a >= b || b > n || getchar() != '\n') return 1;
    return getchar() != EOF;
}
