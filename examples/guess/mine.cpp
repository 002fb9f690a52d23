// Finds a number from 1 to n. "? x" is answered with "<=" or ">", and "! x" names the number.
#include <iostream>
#include <string>

int main() {
    int low = 1;
    int high = 0;
    std::cin >> high;
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        std::cout << "? " << middle << std::endl;
        std::string reply;
        std::cin >> reply;
        if (reply == "<=") {
            high = middle;
        } else {
            low = middle;
        }
    }
    std::cout << "! " << high << std::endl;
}
