// Fast input as contestants write it: maps descriptor 0, writes to 1, and skips the exit handlers.
#include <sys/mman.h>
#include <sys/stat.h>

#define OWN_MAIN
#include "solution.cpp"

int main() {
    struct stat input;
    if (fstat(0, &input) != 0) return 1;
    void* text = mmap(nullptr, input.st_size, PROT_READ, MAP_PRIVATE, 0, 0);
    if (text == MAP_FAILED) return 1;
    char line[16];
    const int length = sprintf(line, "%d\n", solve(fmemopen(text, input.st_size, "r")));
    _exit(write(1, line, length) == length ? 0 : 1);
}
