/* The --nats option of serve, grader and doctor. */
#pragma once

#include "service/cli/command.h"

typedef struct {
    char text[2048];
} BrokerUrl;

/* Empty if the option is absent. Credentials in the URL are blotted out of the process list. */
BrokerUrl take_broker_url(const Arguments *arguments);
