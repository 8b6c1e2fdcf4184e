/* The self-test's program. It echoes one byte, and if that is 'o' goes on to open a file. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    char order = 0;
    call3(SYS_read, 0, (long)&order, 1);
    call3(SYS_write, 1, (long)&order, 1);
    if (order == 'o') call3(SYS_open, (long)"/", 0, 0);
    return 0;
}
