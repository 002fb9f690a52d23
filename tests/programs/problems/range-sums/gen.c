#include <stdio.h>
#include <stdlib.h>
/* n values, then q half-open ranges */
int main(int c, char** v) {
    srand(atoi(v[1]));
    int n = atoi(v[2]), q = atoi(v[3]);
    printf("%d %d\n", n, q);
    for (int i = 0; i < n; i++) printf("%d%c", rand() % 1000000001, i + 1 < n ? ' ' : '\n');
    while (q--) {
        int l = rand() % n;
        printf("%d %d\n", l, l + 1 + rand() % (n - l));
    }
}
