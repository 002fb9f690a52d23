// Every byte value, which is not UTF-8 and holds a terminal's control codes.
#include <stdio.h>

int main(void) {
    fputs("\033[2J", stdout);
    for (int byte = 255; byte >= 0; byte--) putchar(byte);
    return 0;
}
