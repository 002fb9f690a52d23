#include <cstdio>
#include <cstdlib>

int main(int, char** argv) {
    srand(atoi(argv[1]));
    for (int length = 1 + rand() % 200; length > 0; length--) putchar('a' + rand() % 6);
    putchar('\n');
}
