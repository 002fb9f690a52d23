// Closes its input and output, which the next case needs again.
#define OWN_MAIN
#include "solution.cpp"

int main() {
    printf("%d\n", solve(stdin));
    fclose(stdin);
    fclose(stdout);
}
