/* What all the types from INTEGER to STRING can do: be ordered, and be read from text. */
#pragma once

#include "compiler/runtime/state.h"

/* Below, at or above 0. */
int64_t rt_scalar_order(RtWord a, RtWord b, const RtType *type);

/* Reads the whole of some valid UTF-8 as a type other than STRING, by the rules of INPUT. */
bool rt_parse_scalar(const char *bytes, size_t size, const RtType *type, RtWord *value);

/* Reads an INTEGER if it can, or else a finite REAL. Gives the type, or NULL. */
const RtType *rt_parse_number(const char *bytes, size_t size, RtWord *value);
