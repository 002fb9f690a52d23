// A solution of Fishing King with one mistake. Try: bycatch stress mine.cpp
#include <iostream>
#include <vector>
using namespace std;

struct Shark {
    int speed = 0, dir = 0, size = 0;
};
using Sea = vector<vector<Shark>>;

const int dr[] = {0, -1, 1, 0, 0};
const int dc[] = {0, 0, 0, 1, -1};
const int reversed[] = {0, 2, 1, 4, 3};
int R, C, M;

Sea swim(const Sea& sea) {
    Sea moved(R + 1, vector<Shark>(C + 1));
    for (int row = 1; row <= R; row++) {
        for (int col = 1; col <= C; col++) {
            Shark shark = sea[row][col];
            if (shark.size == 0) continue;
            int r = row, c = col, d = shark.dir;
            int steps = shark.speed % (2 * ((d <= 2 ? R : C) - 1));
            while (steps--) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 1 || nr > R || nc < 1 || nc > C) d = reversed[d];
                r += dr[d];
                c += dc[d];
            }
            if (moved[r][c].size < shark.size) moved[r][c] = shark;
        }
    }
    return moved;
}

int main() {
    cin >> R >> C >> M;
    Sea sea(R + 1, vector<Shark>(C + 1));
    for (int i = 0; i < M; i++) {
        int r, c;
        cin >> r >> c;
        cin >> sea[r][c].speed >> sea[r][c].dir >> sea[r][c].size;
    }
    int total = 0;
    for (int col = 1; col <= C; col++) {
        for (int row = 1; row <= R; row++) {
            if (sea[row][col].size == 0) continue;
            total += sea[row][col].size;
            sea[row][col].size = 0;
            break;
        }
        sea = swim(sea);
    }
    cout << total << '\n';
}
