// Draws from a generator of its own, which no recorder sees.
#include <cstdio>
#include <cstdlib>

int main(int, char** argv) {
    unsigned long long state = strtoull(argv[1], nullptr, 10);
    const auto below = [&](int count) {
        state = (state ^ (state >> 29)) * 6364136223846793005ULL + 1442695040888963407ULL;
        return int((state >> 33) % count);
    };
    below(1);
    for (int length = 1 + below(200); length > 0; length--) putchar('a' + below(6));
    putchar('\n');
}
