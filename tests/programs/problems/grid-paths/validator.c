#include <stdio.h>
#include <string.h>
int main(void) {
    int n, m;
    char s[200];
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1 || n > 99 || m > 99) return 1;
    while (n--)
        if (scanf("%199s", s) != 1 || strlen(s) != m || strspn(s, "#.") != m) return 1;
    return scanf("%199s", s) != EOF;
}
