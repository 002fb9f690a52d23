// Ends with exit(), which must still flush the answer.
#define OWN_MAIN
#include "solution.cpp"

int main() {
    printf("%d\n", solve(stdin));
    exit(0);
}
