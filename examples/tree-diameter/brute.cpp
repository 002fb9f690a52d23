// The number of edges on the longest path of a tree: a search from every vertex.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v;
        if (scanf("%d %d", &u, &v) != 2) return 1;
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }
    int diameter = 0;
    for (int start = 1; start <= n; start++) {
        std::vector<int> distance(n + 1, -1), queue{start};
        distance[start] = 0;
        for (size_t i = 0; i < queue.size(); i++) {
            for (int next : neighbours[queue[i]]) {
                if (distance[next] >= 0) continue;
                distance[next] = distance[queue[i]] + 1;
                queue.push_back(next);
            }
        }
        diameter = std::max(diameter, distance[queue.back()]);
    }
    printf("%d\n", diameter);
}
