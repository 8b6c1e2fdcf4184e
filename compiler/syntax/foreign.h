/* Notices a program that is in another language, which deserves one message and not twenty. */
#pragma once

#include "compiler/syntax/syntax.h"

/* Reports the language if it is not pseudocode. */
bool report_foreign_language(Diagnostics *diagnostics, const Source *source);
