#include <iostream>
#include <string>

int main() {
    int low = 1;
    int high = 0;
    std::cin >> high;
    while (low < high) {
        const int middle = (low + high) / 2;
        std::cout << "? " << middle << '\n';  // Reading flushes it.
        std::string reply;
        std::cin >> reply;
        if (reply == "<=") {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    std::cout << "! " << low << '\n';
}
