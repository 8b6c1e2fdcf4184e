#include "twin.h"

static void swap(long *a, long *b) {
    long temp = *a;
    *a = *b;
    *b = temp;
}

static void sort(long *list, long low, long high) {
    if (low >= high) return;
    long pivot = list[(low + high) / 2], left = low, right = high;
    while (left <= right) {
        while (list[left] < pivot)
            left++;
        while (list[right] > pivot)
            right--;
        if (left <= right) swap(&list[left++], &list[right--]);
    }
    sort(list, low, right);
    sort(list, left, high);
}

int main(void) {
    long n = input(), seed = 1, check = 0;
    long *values = calloc((size_t)n + 1, sizeof *values);
    for (long i = 1; i <= n; i++)
        values[i] = seed = seed * 48271 % 2147483647;
    sort(values, 1, n);
    for (long i = 1; i <= n; i++)
        check = (check * 31 + values[i]) % 1000000007;
    printf("%ld\n", check);
    free(values);
}
