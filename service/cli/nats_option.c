#include "service/cli/nats_option.h"

#include <stdio.h>
#include <string.h>

BrokerUrl take_broker_url(const Arguments *arguments) {
    BrokerUrl url = {""};
    char *given = NULL;
    /* The values lie in argv, which is what a process list shows. */
    for (size_t i = 0; (given = (char *)option_nth_value(arguments, "nats", i)); i++) {
        snprintf(url.text, sizeof url.text, "%s", given);
        char *scheme_end = strstr(given, "://"), *at = strrchr(given, '@');
        for (char *secret = scheme_end ? scheme_end + 3 : given; at && secret < at; secret++)
            *secret = '*';
    }
    return url;
}
