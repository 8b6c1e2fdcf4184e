#include "twin.h"

enum { SIZE = 1000 };
static long table[SIZE + 1][SIZE + 1], a[SIZE + 1], b[SIZE + 1];

int main(void) {
    long rounds = input(), seed = 1, total = 0;
    for (long round = 1; round <= rounds; round++) {
        for (long i = 1; i <= SIZE; i++) {
            seed = seed * 48271 % 2147483647;
            a[i] = seed % 26;
            b[i] = seed / 26 % 26;
        }
        for (long i = 1; i <= SIZE; i++)
            for (long j = 1; j <= SIZE; j++) {
                if (a[i] == b[j])
                    table[i][j] = table[i - 1][j - 1] + 1;
                else if (table[i - 1][j] > table[i][j - 1])
                    table[i][j] = table[i - 1][j];
                else
                    table[i][j] = table[i][j - 1];
            }
        total += table[SIZE][SIZE];
    }
    printf("%ld\n", total);
}
