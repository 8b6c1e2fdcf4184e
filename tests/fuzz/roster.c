/* Class lists. */
#include "service/sheets/roster.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    json_t *roster = NULL;
    Refusal why = {0};
    Error err =
        roster_read((Text){(const char *)data, size}, size % 8 ? NULL : "Email", &roster, &why);
    if (err) {
        require_fair_refusal(err, &why);
        return 0;
    }
    char *written = json_dumps(roster, 0);
    REQUIRE(written && json_is_array(json_object_get(roster, "items")));
    free(written);
    json_decref(roster);
    return 0;
}
