/* Reads its output, where an earlier program's bytes may lie. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    char byte;
    call3(SYS_read, 1, (long)&byte, 0);
    return 0;
}
