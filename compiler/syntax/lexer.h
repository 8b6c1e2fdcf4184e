/* What the lexer's two halves share: lexer.c reads lines and words, literals.c reads values. */
#pragma once

#include "compiler/syntax/spellings.h"

typedef struct {
    bool present;
    bool grows;      /* The code moves right as the numbers get longer: "9 IF", "10 ENDIF". */
    int digits;      /* Of the first number. */
    int32_t mark;    /* The '.', ')' or ':' after the first number, or 0. */
    int32_t columns; /* Up to the end of the first number and its blank. */
} Margin;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    SourcePart part;
    /* The text as code points, as typed and as plain_character() reads it. Both end with 0. */
    int32_t *typed;
    int32_t *plain;
    int32_t at;
    int32_t line;
    int32_t line_start;
    int32_t indent;
    bool has_seen_code;
    bool is_cut_short;
    Margin margin;
    int open_cases;
    Token *tokens;
    size_t count;
    size_t capacity;
} Lexer;

static inline bool is_digit(int32_t c) {
    return c >= '0' && c <= '9';
}

static inline bool is_line_end(int32_t c) {
    return c == '\n' || c == 0;
}

bool is_word_character(int32_t c);

/* Code points from `start` up to `end`, as UTF-8. */
char *lexer_text(Lexer *lx, const int32_t *characters, int32_t start, int32_t end);

/* Each reads the literal at `lx->at` into the token, and gives the position after it. */
int32_t scan_number(Lexer *lx, Token *token);
int32_t scan_quoted(Lexer *lx, Token *token);

/* The position of the quote that closes the one at `open`, or 0 if its line has none. */
int32_t find_closing_quote(const Lexer *lx, int32_t open);
