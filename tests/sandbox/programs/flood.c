/* Writes until it is stopped. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    while (call3(SYS_write, 1, (long)"0123456789", 10) > 0) {
    }
    return 0;
}
