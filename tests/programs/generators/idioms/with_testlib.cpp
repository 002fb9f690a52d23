#include <random>

#include "../look-alike/testlib.h"

int draw(random_t& source) { return source.next(10); }

int main(int argc, char** argv) {
    registerGen(argc, argv, 1);
    std::mt19937 engine(rnd.next(1000));
    std::string word = rnd.next("[a-c]{1,4}") + "defg";
    shuffle(word.begin(), word.end());
    std::shuffle(word.begin(), word.end(), engine);
    printf("%s %d %d %.9f\n", word.c_str(), draw(rnd), rnd.next(-5, 5), rnd.next());
}
