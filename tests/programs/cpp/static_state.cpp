// Right only if its data, its heap and its local statics are fresh.
#define OWN_MAIN
#include "solution.cpp"

int sum;
std::vector<int> history;

int main() {
    static int runs_left = 1;
    sum += solve(stdin);
    history.push_back(sum);
    printf("%d\n", history.front() * runs_left--);
}
