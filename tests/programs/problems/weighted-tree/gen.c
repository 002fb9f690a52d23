#include <stdio.h>
#include <stdlib.h>
/* n, then one weight on each line, then the edges of a tree */
int main(int c, char** v) {
    srand(atoi(v[1]));
    int n = 10 + rand() % 10;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d\n", 1 + rand() % 100);
    for (int i = 2; i <= n; i++) printf("%d %d\n", 1 + rand() % (i - 1), i);
}
