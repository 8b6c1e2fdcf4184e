#include "twin.h"

static long values[12001];

int main(void) {
    long n = input(), seed = 1, check = 0;
    for (long i = 1; i <= n; i++)
        values[i] = seed = seed * 48271 % 2147483647;
    for (long i = 1; i <= n - 1; i++)
        for (long j = 1; j <= n - i; j++)
            if (values[j] > values[j + 1]) {
                long temp = values[j];
                values[j] = values[j + 1];
                values[j + 1] = temp;
            }
    for (long i = 1; i <= n; i++)
        check = (check * 31 + values[i]) % 1000000007;
    printf("%ld\n", check);
}
