#include <iostream>
#include <random>
#include <string>

int main(int /*count*/, char** arguments) {
    std::mt19937 random(std::stoul(arguments[1]));
    const auto limit = 1 + random() % 1000;
    std::cout << limit << ' ' << 1 + random() % limit << '\n';
}
