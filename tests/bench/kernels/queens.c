#include "twin.h"

#include <stdbool.h>

static long column[21], size;

static bool is_safe(long row, long try) {
    for (long other = 1; other <= row - 1; other++)
        if (column[other] == try || column[other] - other == try - row ||
            column[other] + other == try + row)
            return false;
    return true;
}

static long ways(long row) {
    if (row > size) return 1;
    long count = 0;
    for (long try = 1; try <= size; try++) {
        if (!is_safe(row, try)) continue;
        column[row] = try;
        count += ways(row + 1);
    }
    return count;
}

int main(void) {
    size = input();
    printf("%ld\n", ways(1));
}
