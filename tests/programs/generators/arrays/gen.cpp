#include <chrono>
#include <iostream>
#include <random>

std::mt19937_64 rng(std::chrono::steady_clock::now().time_since_epoch().count());

int pick(int low, int high) { return std::uniform_int_distribution<int>(low, high)(rng); }

int main() {
    int tests = pick(1, 30);
    std::cout << tests << '\n';
    while (tests--) {
        int n = rng() % 20 + 1;
        std::cout << n << '\n';
        for (int i = 0; i < n; i++) std::cout << (i ? " " : "") << pick(1, 1'000'000);
        std::cout << '\n';
    }
}
