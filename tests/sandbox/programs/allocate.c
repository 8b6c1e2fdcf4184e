/* Exits with the number of 16 MiB blocks that it could map, up to 100. */
#include "sandbox/probe/bare.h"

#include <sys/mman.h>

static int bare_main(void) {
    int blocks = 0, access = PROT_READ | PROT_WRITE;
    while (blocks < 100 &&
           call6(SYS_mmap, 0, 16 << 20, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) > 0)
        blocks++;
    return blocks;
}
