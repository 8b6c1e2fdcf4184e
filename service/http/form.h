/* Query strings and forms. Each gives a JSON object of strings that hold the bytes as they were
 * sent, which need not be UTF-8. A field that is given twice is refused. */
#pragma once

#include "service/http/server.h"

Error form_parse_urlencoded(Text encoded, json_t **fields, Refusal *why);
Error form_parse_multipart(const HttpRequest *request, json_t **fields, Refusal *why);

/* Undoes percent-encoding, into a string of the same kind. */
json_t *percent_decoded(Text encoded, bool plus_is_space);
