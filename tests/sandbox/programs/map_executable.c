/* Maps memory that could be executed. */
#include "sandbox/probe/bare.h"

#include <sys/mman.h>

static int bare_main(void) {
    int access = PROT_READ | PROT_WRITE | PROT_EXEC;
    return call6(SYS_mmap, 0, 4096, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) < 0;
}
