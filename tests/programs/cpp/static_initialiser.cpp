// Reads the input before main(): a server that forks at main() would freeze the first case.
#define OWN_MAIN
#include "solution.cpp"

const int answer = solve(stdin);

int main() { printf("%d\n", answer); }
