// The largest sum of a non-empty run of neighbours in an array, with one mistake. Try:
//   bycatch stress mine.cpp --reference brute.py --generator gen.py
#include <algorithm>
#include <cstdio>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    long long best = -1e18, sum = 0;
    for (int i = 0; i < n; i++) {
        int value;
        if (scanf("%d", &value) != 1) return 1;
        sum += value;
        best = std::max(best, sum);
        if (value < 0) sum = 0;
    }
    printf("%lld\n", best);
}
