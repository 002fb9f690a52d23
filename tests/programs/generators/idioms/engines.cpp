#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>
using namespace std;

mt19937 early(7);
const int kGlobal = early() % 100;

template <class Engine>
unsigned below(Engine& source, unsigned size) {
    return source() % size;
}

int main(int, char** argv) {
    const int seed = atoi(argv[1]);
    std::mt19937_64 wide(seed);
    auto narrow = minstd_rand(seed);
    mt19937 rand(seed);
    srand(seed);
    cout << kGlobal << ' ' << wide() << ' ' << wide() % 1000 << ' ' << (int)wide() % 1000 << '\n';
    cout << narrow() % 7 - narrow() % 1000 << ' ' << rand() % 10 << ' ' << below(rand, 50) << '\n';
    cout << min(rand() % 10, rand() % 1000) << ' ' << rand() % max(kGlobal, 2) << '\n';
    uniform_int_distribution<long long> huge(-1e18, 1e18);
    cout << huge(wide) << ' ' << uniform_int_distribution(1, 6)(rand) << '\n';
    cout << uniform_real_distribution<>(0, 1)(wide) << ' ' << bernoulli_distribution()(rand)
         << '\n';
    string word = "abcdefghij";
    shuffle(word.begin(), word.end(), rand);
    cout << word << '\n';
    random_shuffle(word.begin(), word.end());
    cout << word << '\n';
}
