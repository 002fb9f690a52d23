/* Prints the length of each array, and one more if the array meets the condition FAULT. */
#include <stdio.h>

#ifndef FAULT
#define FAULT 0
#endif

int main(void) {
    int tests, n, a[5000];
    scanf("%d", &tests);
    while (tests--) {
        int faulty = 0;
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);
        for (int i = 0; i < n; i++) faulty |= FAULT;
        printf("%d\n", n + faulty);
    }
}
