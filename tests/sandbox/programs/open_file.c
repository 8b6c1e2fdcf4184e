/* Opens its working directory. */
#include "sandbox/probe/bare.h"

#include <fcntl.h>

static int bare_main(void) {
    return call3(SYS_openat, AT_FDCWD, (long)".", O_RDONLY) < 0;
}
