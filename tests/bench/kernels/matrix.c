#include "twin.h"

enum { SIZE = 300 };
static double a[SIZE + 1][SIZE + 1], b[SIZE + 1][SIZE + 1], c[SIZE + 1][SIZE + 1];

int main(void) {
    long rounds = input();
    double trace = 0;
    for (long round = 1; round <= rounds; round++) {
        for (long i = 1; i <= SIZE; i++)
            for (long j = 1; j <= SIZE; j++) {
                a[i][j] = (double)((i + j + round) % 7) / 2;
                b[i][j] = (double)(i * j % 5) / 4;
            }
        for (long i = 1; i <= SIZE; i++)
            for (long j = 1; j <= SIZE; j++) {
                double total = 0;
                for (long k = 1; k <= SIZE; k++)
                    total += a[i][k] * b[k][j];
                c[i][j] = total;
            }
        for (long i = 1; i <= SIZE; i++)
            trace += c[i][i];
    }
    printf("%ld\n", (long)trace);
}
