/* The same through execveat, the call that started it, but without the secret. */
#include "sandbox/probe/bare.h"

#include <fcntl.h>

static int bare_main(void) {
    return call6(SYS_execveat, 5, (long)"/no/such/program", 0, 0, AT_EMPTY_PATH, 0) >= 0;
}
