#include "service/base/timestamp.h"

#include <ctype.h>
#include <string.h>
#include <time.h>

static const int64_t first_second = -62135596800; /* 0001-01-01T00:00:00Z */
static const int64_t last_second = 253402300799;  /* 9999-12-31T23:59:59Z */

int64_t timestamp_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec;
}

int64_t monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool take_number(const char **at, int digits, int least, int most, int *value) {
    for (*value = 0; digits > 0; digits--, ++*at) {
        if (!isdigit((unsigned char)**at)) return false;
        *value = *value * 10 + (**at - '0');
    }
    return *value >= least && *value <= most;
}

static bool take_one_of(const char **at, const char *choices) {
    if (!**at || !strchr(choices, **at)) return false;
    ++*at;
    return true;
}

static int days_in_month(int year, int month) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

static bool take_date(const char **at, CalendarDate *date) {
    return take_number(at, 4, 1, 9999, &date->year) && take_one_of(at, "-") &&
           take_number(at, 2, 1, 12, &date->month) && take_one_of(at, "-") &&
           take_number(at, 2, 1, days_in_month(date->year, date->month), &date->day);
}

static bool take_time(const char **at, struct tm *parts) {
    if (!(take_number(at, 2, 0, 23, &parts->tm_hour) && take_one_of(at, ":") &&
          take_number(at, 2, 0, 59, &parts->tm_min) && take_one_of(at, ":") &&
          take_number(at, 2, 0, 60, &parts->tm_sec)))
        return false;
    if (!take_one_of(at, ".")) return true;
    size_t digits = strspn(*at, "0123456789");
    *at += digits;
    return digits > 0;
}

static bool take_offset(const char **at, int *seconds) {
    if (take_one_of(at, "Zz")) return true;
    int sign = **at == '-' ? -1 : 1, hours = 0, minutes = 0;
    bool ok = take_one_of(at, "+-") && take_number(at, 2, 0, 23, &hours) && take_one_of(at, ":") &&
              take_number(at, 2, 0, 59, &minutes);
    *seconds = sign * (hours * 3600 + minutes * 60);
    return ok;
}

bool calendar_date_parse(const char *text, CalendarDate *date) {
    return text && take_date(&text, date) && !*text;
}

bool timestamp_parse(const char *text, int64_t *seconds) {
    CalendarDate date;
    struct tm parts = {0};
    int offset = 0;
    if (!(text && take_date(&text, &date) && take_one_of(&text, "Tt ") &&
          take_time(&text, &parts) && take_offset(&text, &offset) && !*text))
        return false;
    parts.tm_year = date.year - 1900;
    parts.tm_mon = date.month - 1;
    parts.tm_mday = date.day;
    *seconds = timegm(&parts) - offset;
    return *seconds >= first_second && *seconds <= last_second;
}

TimestampText timestamp_format(int64_t seconds) {
    TimestampText result = {""};
    time_t time = seconds;
    struct tm parts;
    const char *format = "%04Y-%m-%dT%H:%M:%SZ"; /* The width is a GNU extension. */
    if (gmtime_r(&time, &parts)) strftime(result.text, sizeof result.text, format, &parts);
    return result;
}
