#include <stdio.h>
/* Paths from the top left to the bottom right over '.', modulo a prime. */
int main(void) {
    int n, m;
    char s[200];
    static int w[101] = {0, 1};
    scanf("%d %d", &n, &m);
    while (n--) {
        scanf("%s", s);
        for (int j = 1; j <= m; j++) w[j] = s[j - 1] == '#' ? 0 : (w[j] + w[j - 1]) % 1000003;
    }
    printf("%d\n", w[m]);
}
