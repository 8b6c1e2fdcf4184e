/* Copies descriptor 0 to 1 and 3 to 4, says so on 2, and exits with 7. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    char block[4096];
    for (int from = 0; from <= 3; from += 3)
        for (long size; (size = call3(SYS_read, from, (long)block, sizeof block)) > 0;)
            call3(SYS_write, from + 1, (long)block, size);
    call3(SYS_write, 2, (long)"done", 4);
    return 7;
}
