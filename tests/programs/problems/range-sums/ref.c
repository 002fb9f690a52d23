#include <stdio.h>
typedef long long sum;
static sum p[500001];
int main(void) {
    int n, q, a, b;
    scanf("%d %d", &n, &q);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a);
        p[i + 1] = p[i] + a;
    }
    while (q--) {
        scanf("%d %d", &a, &b);
        printf("%lld\n", (long long)(p[b] - p[a]));
    }
}
