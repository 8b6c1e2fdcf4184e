/* Maps its output, where an earlier program's bytes may lie. */
#include "sandbox/probe/bare.h"

#include <sys/mman.h>

static int bare_main(void) {
    call6(SYS_mmap, 0, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE, 1, 0);
    return 0;
}
