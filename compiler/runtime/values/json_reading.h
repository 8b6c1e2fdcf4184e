/* Reads a random file's line back as a value. The runtime is static and the type is known, so
 * this reads straight into the value rather than through a JSON library's tree. */
#pragma once

#include "compiler/runtime/state.h"

/* False if the text is not JSON of that type. A null, or a field left out, is the starting value.
 */
bool rt_value_of_json(const RtString *json, const RtType *type, RtWord *value);
