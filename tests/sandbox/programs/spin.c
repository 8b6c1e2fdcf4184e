/* Never ends. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    for (volatile int running = 1; running;) {
    }
    return 0;
}
