#include <stdio.h>
int p[101];
int root(int x) { return p[x] ? root(p[x]) : x; }
int main(void) {
    int n, a, b;
    if (scanf("%d", &n) != 1 || n < 2 || n > 100 || getchar() != '\n') return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &a) != 1 || a < 1 || a > 100 || getchar() != '\n') return 1;
    for (int i = 1; i < n; i++) {
        if (scanf("%d", &a) != 1 || getchar() != ' ' || scanf("%d", &b) != 1 || getchar() != '\n')
            return 1;
        if (a < 1 || b < 1 || a > n || b > n || root(a) == root(b)) return 1;
        p[root(a)] = root(b);
    }
    return getchar() != EOF;
}
