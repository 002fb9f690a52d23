// The interactor of examples/guess, in C++.
#include <fstream>
#include <iostream>

int main(int /*count*/, char** arguments) {
    int limit = 0;
    int secret = 0;
    std::ifstream(arguments[1]) >> limit >> secret;
    std::cout << limit << '\n';
    char kind = '\0';
    int value = 0;
    while (std::cin >> kind >> value && kind == '?')
        std::cout << (secret <= value ? "<=\n" : ">\n");
    return kind == '!' && value == secret ? 0 : 1;
}
