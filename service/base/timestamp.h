/* Times, as whole seconds since 1970 in UTC, and their RFC 3339 text. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char text[32];
} TimestampText;

typedef struct {
    int year, month, day;
} CalendarDate;

int64_t timestamp_now(void);

/* Needs an offset or Z, since a deadline in an unknown zone is a guess. Drops any fraction. */
bool timestamp_parse(const char *text, int64_t *seconds);

/* As 2027-01-11T09:30:00Z. */
TimestampText timestamp_format(int64_t seconds);

/* A real date as yyyy-mm-dd, and nothing more. */
bool calendar_date_parse(const char *text, CalendarDate *date);

/* For measuring waits: it never goes back. */
int64_t monotonic_ms(void);
