/* Text files as Windows and spreadsheets save them. */
#pragma once

#include "service/base/buffer.h"

/* Appends the text as UTF-8 with no byte order mark. It may be in UTF-16 with such a mark, in
 * UTF-8, or failing those in Windows-1252. ERR_MALFORMED if it is none of them. */
Error buffer_append_decoded(Buffer *buffer, Text bytes);

/* The same as a JSON string, repaired where it cannot be decoded. */
json_t *json_decoded(Text bytes);
