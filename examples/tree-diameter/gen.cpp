// A random tree: each vertex hangs from an earlier one, and then the labels are shuffled.
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

int main(int, char** argv) {
    std::mt19937 random(atoi(argv[1]));
    const int n = 1 + random() % 200;
    std::vector<int> label(n);
    for (int i = 0; i < n; i++) {
        label[i] = i + 1;
        std::swap(label[i], label[random() % (i + 1)]);
    }
    printf("%d\n", n);
    for (int i = 1; i < n; i++) printf("%d %d\n", label[random() % i], label[i]);
}
