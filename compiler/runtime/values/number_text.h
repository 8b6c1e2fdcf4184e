/* Numbers to text and back. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Ends with a NUL. */
typedef struct {
    char text[32];
    size_t size;
} RtShortText;

RtShortText rt_integer_text(int64_t value);

/* The fewest digits that read back the same, laid out as Python's repr does. */
RtShortText rt_real_text(double value);

/* digits × 10^exponent */
typedef struct {
    uint64_t digits;
    int exponent;
} RtDecimal;

/* The shortest decimal that reads back as the magnitude of a finite value. */
RtDecimal rt_decimal_of_real(double value);
/* Rounds a positive REAL, unless it is so near a half that its printed digits must decide. */
bool rt_round_quickly(double size, int64_t places, double *rounded);

double rt_real_of_decimal(RtDecimal decimal);

bool rt_parse_integer(const char *bytes, size_t size, int64_t *value);

/* Plain decimal notation only. Text that is too large gives true and an infinite value. */
bool rt_parse_real(const char *bytes, size_t size, double *value);
