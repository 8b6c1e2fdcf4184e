/* Finds the comparisons that pick the better of two like things: a value against the best so far,
 * or two elements of one array. Right answers settle a tie there in different ways. */
#pragma once

#include "compiler/syntax/ast.h"

enum { MAX_RANKINGS = 32 };

typedef struct {
    Span spans[MAX_RANKINGS];
    size_t count;
    bool carries_more; /* Some ranking moves more than the values that it compares. */
} Rankings;

Rankings find_rankings(const AstStmt *statements);

/* Whether this text is such a comparison, or is a part of one. */
bool is_ranking(const Rankings *rankings, Span span);
