// Prints from a thread that outlives the main one.
#include <pthread.h>

#define OWN_MAIN
#include "solution.cpp"

void* work(void*) {
    printf("%d\n", solve(stdin));
    fflush(stdout);
    exit(0);
}

int main() {
    pthread_t worker;
    pthread_create(&worker, nullptr, work, nullptr);
    pthread_exit(nullptr);
}
