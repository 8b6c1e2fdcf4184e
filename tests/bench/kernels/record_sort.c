#include "twin.h"

typedef struct {
    long candidate, mark;
    double weight;
} Result;

static Result results[30001];

int main(void) {
    long n = input(), seed = 1, check = 0;
    for (long i = 1; i <= n; i++) {
        seed = seed * 48271 % 2147483647;
        results[i].candidate = i;
        results[i].mark = seed % 100000;
    }
    for (long i = 2; i <= n; i++) {
        Result held = results[i];
        long j = i - 1;
        for (; j >= 1 && results[j].mark > held.mark; j--)
            results[j + 1] = results[j];
        results[j + 1] = held;
    }
    for (long i = 1; i <= n; i++)
        check = (check * 31 + results[i].candidate) % 1000000007;
    printf("%ld\n", check);
}
