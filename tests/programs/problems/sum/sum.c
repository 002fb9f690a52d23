// The sum of a list. Tests put a statement of their own in place of the comment.
#include <stdio.h>

int main(void) {
    long long n = 0, k = 0, sum = 0;
    scanf("%lld %lld", &n, &k);
    for (long long read = 0; read < n; read++) {
        long long value = 0;
        scanf("%lld", &value);
        sum += value;
    }
    /* statement */
    printf("%lld\n", sum);
    return 0;
}
