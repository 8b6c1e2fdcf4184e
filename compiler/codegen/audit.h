/* For tests that count a program's blocks. */
#pragma once

#include "compiler/backend.h"

/* From now on, links with this build of the runtime, which must outlast the backend, and makes
 * programs that release their variables before they end. */
void backend_audit_with(Backend *backend, const char *runtime_image);
