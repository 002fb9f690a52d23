// The built-in problem's generator, as a problem setter writes it with testlib.
#include "testlib.h"

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    const int rows = rnd.next(2, 10);
    const int columns = rnd.next(2, 10);
    const int count = rnd.next(0, rows * columns);
    const std::vector<int> cells = rnd.perm(rows * columns);
    const std::vector<int> sizes = rnd.perm(count, 1);
    println(rows, columns, count);
    for (int i = 0; i < count; i++) {
        const int speed = rnd.next(0, 1000);
        println(cells[i] / columns + 1, cells[i] % columns + 1, speed, rnd.next(1, 4), sizes[i]);
    }
}
