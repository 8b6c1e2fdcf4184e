/* Uses the x32 numbering, in which a filter's numbers would mean other calls. */
#include "sandbox/probe/bare.h"

static int bare_main(void) {
    call3(0x40000000 | SYS_getpid, 0, 0, 0);
    return 0;
}
