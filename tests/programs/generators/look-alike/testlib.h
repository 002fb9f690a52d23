// Has the shape of testlib's random numbers, and nothing more of it.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

class random_t {
  public:
    void setSeed(long long seed) { state_ = seed; }
    int next(int size) { return static_cast<int>(bits() % size); }
    int next(int from, int to) { return from + next(to - from + 1); }
    double next() { return next(1 << 30) / static_cast<double>(1 << 30); }
    /// Whatever the pattern, this is one of [a-c]{1,4}.
    std::string next(const std::string&) { return std::string(next(1, 4), "abc"[next(3)]); }
    double wnext(int) { return next(); }

  private:
    unsigned long long bits() { return (state_ = state_ * 6364136223846793005ULL + 1) >> 33; }

    unsigned long long state_ = 0;
};

random_t rnd;

void registerGen(int, char** argv, int) { rnd.setSeed(std::atoll(argv[1])); }

template <class Iterator>
void shuffle(Iterator first, Iterator last) {
    for (Iterator at = first; at != last; ++at)
        std::iter_swap(at, first + rnd.next(at - first + 1));
}
