#include "twin.h"

#include <stdbool.h>

enum { LIMIT = 1000000 };
static bool is_prime[LIMIT + 1];

int main(void) {
    long rounds = input(), count = 0;
    for (long round = 1; round <= rounds; round++) {
        for (long i = 2; i <= LIMIT; i++)
            is_prime[i] = true;
        for (long i = 2; i <= LIMIT; i++) {
            if (!is_prime[i]) continue;
            count++;
            for (long j = i * i; j <= LIMIT; j += i)
                is_prime[j] = false;
        }
    }
    printf("%ld\n", count);
}
