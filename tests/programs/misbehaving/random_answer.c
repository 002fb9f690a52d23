#include <stdio.h>
#include <sys/random.h>

int main(void) {
    unsigned answer = 0;
    if (getrandom(&answer, sizeof answer, 0) < 0) return 1;
    printf("%u\n", answer);
    return 0;
}
