// Prints after main() has returned.
#define OWN_MAIN
#include "solution.cpp"

struct Printer {
    int answer = -1;
    ~Printer() { printf("%d\n", answer); }
} printer;

int main() { printer.answer = solve(stdin); }
