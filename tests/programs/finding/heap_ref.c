/* A multiset with insert, delete and maximum. It exits with 1 if a query breaks the promise. */
#include <stdio.h>

static int items[200000];

int main(void) {
    int queries, size = 0;
    scanf("%d", &queries);
    while (queries--) {
        int kind, value = 0, at = 0;
        scanf("%d", &kind);
        if (kind != 3) scanf("%d", &value);
        if (kind == 1) {
            items[size++] = value;
        } else if (kind == 2) {
            while (at < size && items[at] != value) ++at;
            if (at == size) return 1;
            items[at] = items[--size];
        } else {
            if (size == 0) return 1;
            for (; at < size; ++at) value = items[at] > value ? items[at] : value;
            printf("%d\n", value);
        }
    }
}
