/* Turns a checked program into a probe: one that prints nothing of its own, but notes what it reads
 * and compares. runtime/probe.h describes the notes. A probe is only for the fast tier. */
#pragma once

#include "compiler/compiler.h"
#include "compiler/runtime/probe.h"
#include "compiler/syntax/ast.h"

typedef enum {
    READ_AS_NUMBER,
    READ_AS_WORD, /* A CHAR, a BOOLEAN or an enumeration. */
    READ_AS_DATE,
    READ_AS_LINE,
    READ_AS_TYPED, /* It has no type, so it takes a number if the line has only those. */
} ReadAs;

/* All the reads into one variable, or into one array or field. */
typedef struct {
    const char *name; /* Without any indexes. */
    ReadAs as;
    bool is_real, is_teachers, is_from_file;
    const char **words; /* Every value of a BOOLEAN or an enumeration. */
    size_t word_count;
} ProbedVariable;

/* One comparison. */
typedef struct {
    Operator op;
    const char *words; /* For a teacher to know it by. NULL outside the solution itself. */
    bool counts;       /* A FOR loop's own. */
    bool in_loop_heading;
    bool has_constant, constant_is_left;
    SourceBytes text; /* The constant, if it is text. */
    bool is_plain;    /* Neither side is worked out by arithmetic. */
    bool is_length;   /* One side is the length of a text. */
    /* It picks the better of two like things, as when finding a maximum or sorting. */
    bool ranks;
    bool ranks_only_values; /* No name or place goes with the winner, so a tie changes nothing. */
    bool allows_for_equal;  /* Another test of the same two variables tells "equal" apart. */
} ProbedTest;

/* Owned by the compilation. */
typedef struct {
    ProbedVariable *variables;
    size_t variable_count;
    ProbedTest *tests;
    size_t test_count;
    double *numbers; /* The constants in the student's part. */
    size_t number_count;
    bool cuts_text, measures_text, converts_case, checks_digits;
    bool starts_far_below_zero; /* As in Highest ← -9999. */
} Probe;

typedef enum { PROBE_READS_INPUT, PROBE_READS_SCRIPT } ProbeSource;

/* The compilation must have no errors. It is changed, and may be probed only once. */
Probe compilation_probe(Compilation *compilation, ProbeSource source);
