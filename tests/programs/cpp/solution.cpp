// A correct solution. Tests derive wrong ones from it by replacing pieces of its text.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

struct Shark {
    int row, col, speed, dir, size;
};

int rows, cols;
int largest[101][101];

int catch_topmost(std::vector<Shark>& sharks, int col) {
    int top = -1;
    for (int i = 0; i < (int)sharks.size(); i++) {
        if (sharks[i].col != col) continue;
        if (top < 0 || sharks[i].row < sharks[top].row) top = i;
    }
    if (top < 0) return 0;
    const int size = sharks[top].size;
    sharks.erase(sharks.begin() + top);
    return size;
}

void swim(Shark& s) {
    const bool vertical = s.dir <= 2;
    const int length = vertical ? rows : cols;
    int& at = vertical ? s.row : s.col;
    int step = s.dir == 2 || s.dir == 3 ? 1 : -1;
    for (int left = s.speed % (2 * length - 2); left > 0; left--) {
        if (at + step < 1 || at + step > length) step = -step;
        at += step;
    }
    s.dir = vertical ? (step > 0 ? 2 : 1) : (step > 0 ? 3 : 4);
}

void eat(std::vector<Shark>& sharks) {
    for (const Shark& s : sharks) largest[s.row][s.col] = 0;
    for (const Shark& s : sharks) {
        if (s.size > largest[s.row][s.col]) largest[s.row][s.col] = s.size;
    }
    std::vector<Shark> survivors;
    for (const Shark& s : sharks) {
        if (s.size == largest[s.row][s.col]) survivors.push_back(s);
    }
    sharks.swap(survivors);
}

int solve(FILE* in) {
    int count = 0;
    if (fscanf(in, "%d %d %d", &rows, &cols, &count) != 3) return 0;
    std::vector<Shark> sharks(count);
    for (Shark& s : sharks) {
        if (fscanf(in, "%d %d %d %d %d", &s.row, &s.col, &s.speed, &s.dir, &s.size) != 5) return 0;
        // AFTER EACH SHARK
    }
    int total = 0;
    for (int col = 1; col <= cols; col++) {
        const int caught = catch_topmost(sharks, col);
        total += caught;
        for (Shark& s : sharks) swim(s);
        eat(sharks);
    }
    // BEFORE THE ANSWER
    return total;
}

#ifndef OWN_MAIN
int main() {
    // AT THE START
    printf("%d\n", solve(stdin));
}
#endif
