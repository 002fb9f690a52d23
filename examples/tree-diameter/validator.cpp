// Exits 0 if stdin is a tree of 1 to 200 vertices, and 3 if not, as a testlib validator does.
#include <cstdio>
#include <cstdlib>

void require(bool condition, const char* what) {
    if (condition) return;
    fprintf(stderr, "expected %s\n", what);
    exit(3);
}

int read_number(int low, int high) {
    long long value;
    require(scanf("%18lld", &value) == 1 && low <= value && value <= high, "a number in range");
    return value;
}

int parent[201];

int root(int vertex) { return parent[vertex] ? root(parent[vertex]) : vertex; }

int main() {
    const int n = read_number(1, 200);
    for (int i = 1; i < n; i++) {
        const int u = root(read_number(1, n));
        const int v = root(read_number(1, n));
        require(u != v, "no cycle");
        parent[u] = v;
    }
    char extra;
    require(scanf(" %c", &extra) == EOF, "the end of the input");
}
