/* The middle pivot makes this quadratic on values that rise and then fall. */
#include <stdio.h>

static int values[200000];

static void sort(int first, int last) {
    if (first >= last) return;
    int left = first, right = last, pivot = values[(first + last) / 2];
    while (left <= right) {
        while (values[left] < pivot) ++left;
        while (values[right] > pivot) --right;
        if (left > right) break;
        const int moved = values[left];
        values[left++] = values[right];
        values[right--] = moved;
    }
    sort(first, right);
    sort(left, last);
}

int main(void) {
    int count;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) scanf("%d", values + i);
    sort(0, count - 1);
    printf("%d\n", values[count / 2]);
}
