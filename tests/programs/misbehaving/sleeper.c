// Uses no CPU time, so only a limit on wall time ends it.
#include <unistd.h>

int main(void) {
    for (;;) pause();
}
