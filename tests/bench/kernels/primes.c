#include "twin.h"

#include <stdbool.h>

static bool is_prime(long n) {
    for (long divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0) return false;
    return true;
}

int main(void) {
    long limit = input(), count = 0;
    for (long number = 2; number <= limit; number++)
        if (is_prime(number)) count++;
    printf("%ld\n", count);
}
