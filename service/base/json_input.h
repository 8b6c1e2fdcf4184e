/* Reading JSON that comes from outside. */
#pragma once

#include "service/base/error.h"
#include "service/base/text.h"

/* As json_loadb(), but the tree's size is bounded first: three bytes of text can take a hundred
 * times that in memory. ERR_MALFORMED is explained in `error`, and any other failure in `why`. */
Error json_read_input(Text text, size_t flags, json_t **value, json_error_t *error, Refusal *why);
