/* Zip files, HTTP and NATS bring in twenty shared libraries, which take longer to load than a
 * program takes to compile. So the executable holds only a jump for each of their functions, and
 * neither a grader nor a command that only compiles ever loads them. */
#pragma once

#include "service/base/error.h"

/* Call it before any of those functions. */
Error late_libraries_load(Refusal *why);
