/* What the parts of a search share. search.h says how they fit together. */
#pragma once

#include "compiler/testing/probe.h"
#include "service/base/scan.h"
#include "service/grader/compare/reading/table.h"
#include "service/grader/search/search.h"

enum { UNREAD = PROBE_MAX_VARIABLES, NOT_IN_FILE = -1, MAX_FIELDS = 6, MAX_VALUES = 1000 };
enum { LONG_INPUT = 40 /* Values. */, SMALL_ALPHABET = 12 };

/* What one INPUT or READFILE takes. */
typedef struct {
    Text text;
    int16_t variable; /* Or UNREAD, for a line of a file. */
    int16_t file;     /* Among those of the model case, or NOT_IN_FILE. */
} Value;

/* A bit for each row of situations.def. */
typedef uint64_t Situations;

/* One input, in pieces. */
typedef struct {
    const Case *model;
    Value *values; /* Those of each stream are in order. */
    size_t count;
    const double *random;
    size_t generation; /* How many times a case was varied to make it. */

    /* A candidate that was aimed at a test may leave the known ranges, if it gets there. */
    const ProbedTest *aim;
    bool is_aimed_directly; /* The test compares the very value that was changed. */

    /* From its run. */
    bool is_doubtful;
    const ProbeNote *notes;
    size_t note_count;
    const Situations *situations; /* For each variable, and then each test. */
    Scenario scenario;
    double cost; /* Lower for an input that is shorter, and more like the cases. */
} Sample;

#define FOR_EACH_VALUE(value, sample)                                                      \
    for (Value * (value) = (sample)->values; (value) < (sample)->values + (sample)->count; \
         (value)++)

/* The numbers that may stand in one place. */
typedef struct {
    bool is_known;
    double low, high;
    double seen_low, seen_high;
    int places;     /* After the point. */
    int width;      /* If it always has so many digits, or else 0. */
    bool is_padded; /* With zeros, as in 09:05. */
    double step;    /* As in "steps of 0.5", or else 0. */
    bool has_ends;  /* The question gives them. */
    bool is_firm;   /* They are surely not those of one band, nor what the solution checks for. */
    double least, most;
} Range;

typedef enum {
    HOLDS_NUMBERS,
    HOLDS_CHOICES, /* One of a few words or codes. */
    HOLDS_NAMES,   /* Text that the solution never looks inside. */
    HOLDS_RECORDS, /* Text that is always laid out in one way. Only its numbers vary. */
    HOLDS_TEXT,
} Holding;

typedef struct {
    Text *items;
    size_t count;
} Texts;

/* What the teacher has said of one variable. */
typedef struct {
    bool has_range, is_distinct;
    double low, high;
    int places;
    Texts values;
} Stated;

#define FOR_EACH_TEXT(text, texts) \
    for (const Text *(text) = (texts).items; (text) < (texts).items + (texts).count; (text)++)

/* What one variable may be given. */
typedef struct {
    Holding holds;
    Texts seen;               /* In the cases. */
    Texts singled;            /* Values that the solution tests for, such as a rogue value. */
    Range fields[MAX_FIELDS]; /* For each number within a value. */
    size_t shortest, longest; /* In bytes. */
    size_t said_length;       /* The most characters that the statement allows, or 0. */
    bool has_no_repeats;      /* Of a character. */
    bool is_numeral, has_no_leading_zero; /* It is read as text, but is a number. */
    bool has_wide_gaps;                   /* Two spaces may stand together. */
    unsigned mark_places; /* Where a space or punctuation may stand. See text_domain.c. */
    size_t most_values, fewest_ordinary; /* In one case. */
    bool is_count, is_ordered_by_test;
    bool repeats_in_cases, is_distinct;
    int direction;      /* 1 or -1 for a list that comes sorted, or else 0. */
    size_t said_count;  /* The most values that the statement allows, or 0. */
    bool admits_others; /* A choice may be one that the solution does not name. */
    Stated stated;
} Domain;

typedef struct {
    size_t left, right; /* Variables. */
    Operator op;
} Relation;

/* What the statement lets one suppose. */
typedef struct {
    Text text;
#define HINT(name, phrases, exceptions) bool name;
#include "service/grader/search/hints.def"
#undef HINT
    bool says_distinct, says_sorted;
    bool says_interval; /* A start and an end. */
    bool allows_zero;   /* In a list. */
    /* It rules something out, as "Nobody follows themselves" does, and what that is can only be
     * guessed. So the inputs keep close to the cases. */
    bool has_other_rules;
} Hints;

typedef struct {
    Arena *arena;
    uint64_t chance;
    Probe probe;
    Hints hints;
    Domain domains[PROBE_MAX_VARIABLES + 1];
    Relation *relations;
    size_t relation_count;

    Sample *cases;
    size_t case_count;
    bool shares_line[PROBE_MAX_VARIABLES][PROBE_MAX_VARIABLES]; /* One value, and the next. */
    bool is_interval[PROBE_MAX_VARIABLES + 1][PROBE_MAX_VARIABLES + 1]; /* A start, and its end. */
    bool ties_in_cases[PROBE_MAX_TESTS], skipped_in_cases[PROBE_MAX_TESTS];
    bool tests_worked_out[PROBE_MAX_TESTS];  /* It has compared a number that was not input. */
    bool is_one_sided[PROBE_MAX_TESTS];      /* No allowed input has yet made it go both ways. */
    bool tests_whole_value[PROBE_MAX_TESTS]; /* And not a character of one. */
    bool negative_in_cases[PROBE_MAX_TESTS];
    bool tests_sign; /* Some test asks whether a number is below 0. */
    size_t last_range_place;
    bool has_studied_every_case, leaves_lines_unread;
    bool may_leave_ranges; /* Once the search has had time to do what it can within them. */
    Texts letters;         /* Each character that text may be made of. */
} Search;

/* values.c */
bool texts_have(Texts texts, Text text);
void texts_add(Arena *arena, Texts *texts, Text text); /* Unless it is there. */

/* A number within a value. */
typedef struct {
    size_t at, size;
    double number;
    int places;
} Field;

size_t fields_of(const Domain *domain, Text text, Field fields[MAX_FIELDS]);
Text with_field(Arena *arena, Text text, Field field, const Range *range, double number);
bool number_in(Text text, double *number); /* Whether the whole text is one. */
double unit_of(const Range *range);        /* The least step between two of its numbers. */
int order_of(Text a, Text b);              /* By value, if both are numbers. */

bool same_layout(Text a, Text b);
bool is_rogue(const Domain *domain, Text text);

/* Whether a side of a noted test could be this value itself. */
bool is_figure_of(const ProbeNote *note, double figure, Text text);
double varying_side(const ProbedTest *test, const ProbeNote *note);
double constant_side(const ProbedTest *test, const ProbeNote *note);

/* Whether the test compares values just as they were input, as far as any run has shown. */
bool is_direct(const Search *s, const ProbedTest *test);

/* Whether its name has the word, or is only its initial, as H and H2 are for "hour". */
bool is_named(const Search *s, size_t variable, const char *word);

/* samples.c. Each of the first two gives false for a run that cannot be used. */
bool sample_of_case(Search *s, const Case *item, const Outcome *outcome, Sample *sample);
bool sample_as_run(Search *s, const Sample *candidate, const Outcome *outcome, Sample *sample);
Scenario script_of(const Search *s, const Sample *candidate);
Hash hash_of(const Scenario *scenario);

/* hints.c */
Hints hints_read(Text statement);
bool hints_name(const Hints *hints, Text word);

/* The phrases are parted by commas. One that ends in * may go on, as "differ*" does. */
bool has_any_phrase(Text text, const char *phrases);

/* The next sentence, as far as any "output", after which it is no longer about the input. Absent at
 * the end. */
Text take_clause(Text statement, size_t *at);

/* figures.c: the numbers in a statement. A range that follows "number of" or "how many" is a
 * count's. FOR_ANY is for a solution that reads no count. */
typedef enum { FOR_ANY, FOR_COUNT, FOR_OTHER } RangeUse;

typedef struct {
    double low, high;
    bool is_of_count, is_of_input, is_in_brackets;
    size_t place; /* Where it ends in the statement. */
} StatedRange;

typedef struct {
    RangeUse use;
    double low, high;
    size_t after; /* The place of the last variable's range. Inputs are named in the order they are
                     read. */
} RangeWanted;

/* The likeliest "A to B", "between A and B" or "out of B" that holds both numbers. */
bool statement_range(Text statement, RangeWanted wanted, StatedRange *best);

/* Each gives 0 if the statement has none. */
double statement_step(Text statement);
size_t statement_length(Text statement, size_t at_least); /* As in "up to six characters". */
size_t statement_least_length(Text statement);
size_t statement_most(Text statement, size_t at_least); /* As in "at most 15". */

/* stated.c */
Error read_stated(Search *s, Text allowed_inputs, Refusal *why);

/* domain.c */
void learn_domains(Search *s);

/* ranges.c */
void learn_ranges(Search *s, size_t variable);
void set_ends(Range *range, double least, double most);
bool is_in_range(const Range *range, double number);

/* text_domain.c */
bool validates_text(const Search *s);
void learn_text(Search *s, Domain *domain);
void learn_tested_letters(Search *s);
bool is_allowed_text(const Search *s, const Domain *domain, Text text);

/* allowed.c */
bool holds(Operator op, int order);
bool is_within_domains(const Search *s, Sample *sample);

bool lacks_ordinary_values(const Search *s, const Sample *sample);

/* Takes the values of a sample that has reached its aim into the domains, where it may. */
bool widen_domains(Search *s, const Sample *sample, bool is_new_outcome);
double cost_of(const Search *s, const Sample *sample);

/* fairness.c */
bool is_fair(const Search *s, const Sample *sample);
bool keeps_relation(const Sample *sample, Relation relation);

/* draw.c */
size_t pick(Search *s, size_t count);
double draw_number(Search *s, const Range *range);
Text draw_value(Search *s, size_t variable);
Text draw_ordinary(Search *s, size_t variable); /* Seldom a rogue value. */
Text draw_letter(Search *s);

/* edit_text.c */
Text spliced(Search *s, Text text, size_t from, size_t to, Text part);
Text vary_text(Search *s, const Domain *domain, Text text);
Text resize_text(Search *s, Text text, size_t length);

/* reshape_list.c */
void reshape_list(Search *s, Sample *sample, size_t variable);

/* vary.c and aim.c. The candidate has spare values at its end, for the solution to take or leave.
 */
Sample vary(Search *s, const Sample *parent);
void aim_at_test(Search *s, Sample *candidate);

/* choice.c. Puts the samples in order, the simplest first, and takes those that differ most. */
FoundInputs choose_inputs(Search *s, const Sample **samples, size_t count, SearchOptions options);
