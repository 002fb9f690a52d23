// Right only if it finds nothing of an earlier case in its data, its heap or its stack. It also
// takes names from the C library, and now and then leaves memory mapped or grows its stack.
#include <cstdio>
#include <cstdlib>

#define OWN_MAIN
#include "solution.cpp"

constexpr int kMark = 0x5EA5EA5E;
int clone, waitpid, mmap;
int data[2000] = {1};

bool was_marked(volatile int* memory, int count) {
    bool marked = false;
    for (int i = 0; i < count; i++) {
        marked |= memory[i] == kMark;
        memory[i] = kMark;
    }
    return marked;
}

__attribute__((noinline)) bool stack_was_marked(int depth) {
    volatile int frame[2000];
    const bool deeper = depth > 0 && stack_was_marked(depth - 1);
    return was_marked(frame, 2000) || deeper;
}

int main() {
    const int first = ungetc(getchar(), stdin);
    const int heap_ints = first == '2' ? 1 << 20 : 20000;
    if (was_marked(data, 2000) || was_marked((int*)malloc(4 * heap_ints), heap_ints) ||
        stack_was_marked(first == '3' ? 100 : 2) || clone++ > 0) {
        return 1;
    }
    printf("%d\n", solve(stdin));
}
