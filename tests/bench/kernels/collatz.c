#include "twin.h"

int main(void) {
    long limit = input(), longest = 0;
    for (long start = 1; start <= limit; start++) {
        long steps = 0;
        for (long n = start; n != 1; steps++)
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        if (steps > longest) longest = steps;
    }
    printf("%ld\n", longest);
}
