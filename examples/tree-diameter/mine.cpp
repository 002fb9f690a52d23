// The number of edges on the longest path of a tree, with one mistake. Try:
//   bycatch stress mine.cpp --reference brute.cpp --generator gen.cpp --validator validator.cpp
#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<int> neighbours[201];

int height(int vertex, int parent) {
    int result = 0;
    for (int next : neighbours[vertex]) {
        if (next != parent) result = std::max(result, 1 + height(next, vertex));
    }
    return result;
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 1; i < n; i++) {
        int u, v;
        if (scanf("%d %d", &u, &v) != 2) return 1;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    int longest = 0, second = 0;
    for (int child : neighbours[1]) {
        second = std::max(second, 1 + height(child, 1));
        if (second > longest) std::swap(longest, second);
    }
    printf("%d\n", longest + second);
}
