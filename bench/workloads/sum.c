/* The sum of n numbers. With MISTAKE it is wrong on a multiple of that number. */
#include <stdio.h>

int main(void) {
    long long sum = 0;
    int value = 0;
    if (scanf("%*d") != 0) return 1;
    while (scanf("%d", &value) == 1) {
#ifdef MISTAKE
        if (value % MISTAKE == 0) continue;
#endif
        sum += value;
    }
    printf("%lld\n", sum);
}
