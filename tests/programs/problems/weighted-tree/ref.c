#include <stdio.h>
/* The largest difference of weights across an edge. */
int main(void) {
    int n, w[101], a, b, best = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", w + i);
    while (--n) {
        scanf("%d %d", &a, &b);
        int d = w[a] - w[b];
        if (d < 0) d = -d;
        if (d > best) best = d;
    }
    printf("%d\n", best);
}
