// Starts a child, tells the test that both are running, and never ends.
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
    if (fork() == 0) mkdir("ANNOUNCEMENT", 0700);
    for (;;) pause();
}
