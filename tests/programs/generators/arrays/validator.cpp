#include "testlib.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int tests = inf.readInt(1, 30, "t");
    inf.readEoln();
    while (tests--) {
        int n = inf.readInt(1, 20, "n");
        inf.readEoln();
        inf.readInts(n, 1, 1000000, "a");
        inf.readEoln();
    }
    inf.readEof();
}
