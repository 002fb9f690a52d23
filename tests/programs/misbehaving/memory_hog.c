// Stops at 256 MB, so that a broken limit fails the test and not the machine.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const size_t bytes = 256 << 20;
    volatile char* block = malloc(bytes);
    for (size_t at = 0; at < bytes; at += 4096) block[at] = 1;
    puts("0");
    return 0;
}
