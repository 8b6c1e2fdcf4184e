/* Maps plain memory, and then makes it executable. */
#include "sandbox/probe/bare.h"

#include <sys/mman.h>

static int bare_main(void) {
    long page =
        call6(SYS_mmap, 0, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return call3(SYS_mprotect, page, 4096, PROT_READ | PROT_EXEC) < 0;
}
