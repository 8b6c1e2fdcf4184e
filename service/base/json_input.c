#include "service/base/json_input.h"

/* The largest valid problem has a tenth of the first, and over half of the second. */
enum { MAX_CONTAINERS = 50000, MAX_STRINGS = 1000000 };

/* How much of the text is within those limits. */
static size_t affordable_size(Text text) {
    size_t containers = 0, strings = 0;
    bool in_string = false;
    for (size_t at = 0; at < text.size; at++) {
        char byte = text.data[at];
        if (byte == '"') strings += in_string = !in_string;
        if (in_string && byte == '\\') at++;
        containers += !in_string && (byte == '{' || byte == '[');
        if (containers > MAX_CONTAINERS || strings > MAX_STRINGS) return at;
    }
    return text.size;
}

/* Otherwise a mistake comes first, at which reading all of the text stops too. */
static bool is_good_so_far(Text start, size_t flags) {
    json_error_t error;
    json_t *value = json_loadb(start.data, start.size, flags, &error);
    json_decref(value);
    return !value && json_error_code(&error) == json_error_premature_end_of_input;
}

Error json_read_input(Text text, size_t flags, json_t **value, json_error_t *error, Refusal *why) {
    *value = NULL;
    Text start = {text.data, affordable_size(text)};
    if (start.size < text.size && is_good_so_far(start, flags))
        return refuse(why, ERR_TOO_LARGE,
                      "the JSON passes the limit of %d objects and lists, or %d strings",
                      MAX_CONTAINERS, MAX_STRINGS);
    *value = json_loadb(text.data ? text.data : "", text.size, flags, error);
    if (*value) return OK;
    /* Jansson gives no reason for some failures to allocate. */
    if (*error->text && json_error_code(error) != json_error_out_of_memory) return ERR_MALFORMED;
    return refuse(why, ERR_NO_MEMORY, "%s", error_text(ERR_NO_MEMORY));
}
