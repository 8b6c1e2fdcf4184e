/* Showing a student's text on a terminal. */
#pragma once

#include "service/base/text.h"

#include <stdint.h>
#include <stdio.h>

/* A control character could drive the terminal, so it shows as a space. */
void print_safely(FILE *out, Text text);

/* In columns, as print_safely() shows it. */
int character_width(int32_t character);
int display_width(Text text);
