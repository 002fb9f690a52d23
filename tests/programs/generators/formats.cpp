// A validator of several formats. Its argument names one.
#include <numeric>

#include "testlib.h"

void read_tree() {
    const int n = inf.readInt(2, 1000, "n");
    inf.readEoln();
    std::vector<int> part(n + 1);
    std::iota(part.begin(), part.end(), 0);
    for (int i = 1; i < n; ++i) {
        const int from = part[inf.readInt(1, n, "u")];
        inf.readSpace();
        const int to = part[inf.readInt(1, n, "v")];
        inf.readEoln();
        ensuref(from != to, "edge %d closes a cycle", i);
        std::replace(part.begin(), part.end(), from, to);
    }
}

void read_permutation() {
    const int n = inf.readInt(1, 100000, "n");
    inf.readEoln();
    std::set<int> seen;
    for (const int value : inf.readInts(n, 1, n, "p")) ensure(seen.insert(value).second);
    inf.readEoln();
}

void read_maze() {
    const int rows = inf.readInt(2, 1000, "rows");
    inf.readSpace();
    const std::size_t columns = inf.readInt(2, 1000, "columns");
    inf.readEoln();
    int starts = 0;
    for (const std::string& row : inf.readLines(rows)) {
        ensuref(row.size() == columns, "a row has the wrong length");
        for (const char cell : row) {
            ensure(cell == '.' || cell == '#' || cell == 'S');
            starts += cell == 'S';
        }
    }
    ensure(starts == 1);
}

void read_commands() {
    while (!inf.eof()) {
        const std::string command = inf.readToken();
        ensure(command == "push" || command == "pop");
        if (command == "push") {
            inf.readSpace();
            inf.readStrictDouble(-1000, 1000, 1, 2, "x");
        }
        inf.readEoln();
    }
}

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    const std::string kind = argv[1];
    if (kind == "tree") read_tree();
    if (kind == "permutation") read_permutation();
    if (kind == "maze") read_maze();
    if (kind == "commands") read_commands();
    if (kind == "never") ensure(inf.readInt(1, 9) > 9);
    if (kind == "int") inf.readInt();
    if (kind == "real") inf.readDouble(-1, 1e9);
    if (kind == "word") inf.readToken(argv[2]);
    if (kind == "line") inf.readLine(argv[2]);
    if (kind != "unfinished") inf.readEof();
}
