// The built-in problem's validator, as a problem setter writes it with testlib.
#include "testlib.h"

static int read_field(int low, int high, const char* name) {
    const int value = inf.readInt(low, high, name);
    inf.readSpace();
    return value;
}

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    const int rows = read_field(2, 100, "R");
    const int columns = read_field(2, 100, "C");
    const int count = inf.readInt(0, rows * columns, "M");
    inf.readEoln();
    std::set<int> cells;
    std::set<int> sizes;
    for (int i = 0; i < count; i++) {
        const int row = read_field(1, rows, "r");
        ensure(cells.insert(row * columns + read_field(1, columns, "c")).second);
        read_field(0, 1000, "s");
        read_field(1, 4, "d");
        ensure(sizes.insert(inf.readInt(1, 10000, "z")).second);
        inf.readEoln();
    }
    inf.readEof();
}
