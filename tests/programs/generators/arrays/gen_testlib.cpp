#include "../look-alike/testlib.h"

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    int tests = rnd.next(1, 30);
    printf("%d\n", tests);
    while (tests--) {
        std::vector<int> values(rnd.next(1, 20));
        for (int& value : values) value = rnd.next(1, 1000000);
        shuffle(values.begin(), values.end());
        printf("%zu\n", values.size());
        for (int& value : values) printf("%d%c", value, &value == &values.back() ? '\n' : ' ');
    }
}
