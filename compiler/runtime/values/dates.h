/* The Gregorian calendar, for the years 1 to 9999. */
#pragma once

#include "compiler/runtime/values/number_text.h"

bool rt_make_date(int64_t day, int64_t month, int64_t year, int64_t *date);

/* d/m/yyyy or yyyy-mm-dd. */
bool rt_parse_date(const char *bytes, size_t size, int64_t *date);

RtShortText rt_date_text(int64_t date);
