/* The functions that compiled programs call. Code generation reads their signatures from the
 * bitcode of inline.c, and finds them by the names in functions.def.
 *
 * Arguments are borrowed, and a counted result is the caller's to release, unless it says so here.
 * A `name` is the student's name for the thing, for an error's detail, and may be NULL. */
#pragma once

#include "compiler/runtime/state.h"

typedef int64_t RtBool;

/* Tells LLVM that the result overlaps nothing else. To gcc it would also mean an empty block. */
#ifdef RT_BITCODE
#define RT_FRESH __attribute__((malloc))
#else
#define RT_FRESH
#endif

/* Steps and calls. */
void rt_step(RtLine line, int64_t cost);
void rt_enter(RtLine line, int64_t depth, int64_t cost);
void rt_enter_shallow(
    RtLine line, int64_t depth,
    int64_t cost); /* For a routine that cannot recurse, so that the stack needs no check. */
/* Whether the budget covers every round of a FOR loop, whose counter then cannot overflow. */
RtBool rt_can_afford(int64_t first, int64_t last, int64_t cost);
void rt_step_unchecked(int64_t cost);
_Noreturn void rt_missing_return(RtLine line, const char *name);
_Noreturn void rt_halt(void);
void rt_note_postlude(void (*postlude)(void)); /* Where to go if the input may end, and does. */
void rt_check_step(RtLine line, double step);

/* Counting references. Both accept a word that is no block. */
void rt_retain(RtBlock *block);
void rt_release(RtBlock *block);

/* TRY. If an error is caught while a slot is held, the reference in it is released. */
enum { RT_HANDLER_BYTES = 256 };
void rt_hold(RtHeld *entry, RtBlock **slot);
void rt_let_go(RtHeld *entry);
void rt_let_go_since(RtHeld *entry); /* That entry and all later ones. */
void rt_enter_teachers_routine(RtHeld *held);
void *rt_enter_try(RtLine line, void *room); /* The room is an entry too. Gives the place. */
RtBool rt_save_place(void *place);           /* Returns again, with true, after an error. */
RtString *rt_caught_message(RtLine line);

/* INTEGER. */
int64_t rt_add(RtLine line, int64_t a, int64_t b);
int64_t rt_subtract(RtLine line, int64_t a, int64_t b);
int64_t rt_multiply(RtLine line, int64_t a, int64_t b);
int64_t rt_div(RtLine line, int64_t a, int64_t b, const char *name);
int64_t rt_mod(RtLine line, int64_t a, int64_t b, const char *name);
int64_t rt_power(RtLine line, int64_t base, int64_t exponent);
int64_t rt_abs(RtLine line, int64_t a);
int64_t rt_enum_value(RtLine line, int64_t position, const RtType *type);
int64_t rt_in_range(RtLine line, int64_t a, int64_t low, int64_t high, const char *type_name);

/* REAL. */
double rt_real_of_integer(int64_t a);
int64_t rt_integer_of_real(RtLine line, double a);
double rt_real_add(RtLine line, double a, double b);
double rt_real_subtract(RtLine line, double a, double b);
double rt_real_multiply(RtLine line, double a, double b);
double rt_real_divide(RtLine line, double a, double b, const char *name);
int64_t rt_real_div(RtLine line, double a, double b, const char *name);
double rt_real_mod(RtLine line, double a, double b, const char *name);
double rt_real_power(RtLine line, double base, double exponent);
double rt_real_negate(double a);
double rt_real_abs(double a);
double rt_sqrt(RtLine line, double a);
int64_t rt_int(RtLine line, double a);
int64_t rt_floor(RtLine line, double a);
int64_t rt_ceiling(RtLine line, double a);
double rt_round(RtLine line, double a, int64_t places);
int64_t rt_round_whole(RtLine line, double a, int64_t places);

/* The room at the end of a string, which a loop can keep in registers while it appends. What is put
 * there becomes part of the string when the room is closed, so nothing may read it until then. */
typedef struct {
    char *next, *end;
} RtRoom;

enum { RT_TRIM_START = 1, RT_TRIM_END = 2 };

/* CHAR and STRING. The appends take over the caller's reference to `string`. */
int64_t rt_chr(RtLine line, int64_t code);
int64_t rt_char_upper(int64_t character);
int64_t rt_char_lower(int64_t character);
RtString *rt_string_of_char(RtLine line, int64_t character);
int64_t rt_char_of_string(RtLine line, RtString *string);
int64_t rt_length(RtString *string);
int64_t rt_char_at(RtLine line, RtString *string, int64_t position);
RtBool rt_is_ascii(RtString *string);
int64_t rt_ascii_at(RtLine line, RtString *string, int64_t length, int64_t position);
RtString *rt_mid(RtLine line, RtString *string, int64_t start, int64_t count);
RtString *rt_left(RtLine line, RtString *string, int64_t count);
RtString *rt_right(RtLine line, RtString *string, int64_t count);
RtString *rt_upper(RtLine line, RtString *string);
RtString *rt_lower(RtLine line, RtString *string);
RtString *rt_trim(RtLine line, RtString *string, int64_t ends);
RtString *rt_spaces(RtLine line, int64_t count);
RtString *rt_join(RtLine line, RtString *a, RtString *b);
/* Takes over `string` and gives "". A short one keeps its block, since it is usually about to be
 * built again. */
RtString *rt_emptied(RtString *string);
RtString *rt_append(RtLine line, RtString *string, RtString *more);
RtString *rt_append_char(RtLine line, RtString *string, int64_t character);
/* A "letter" is a string, or an ASCII character as an odd word. See codegen/letters.c. */
RtString *rt_replace_letter(RtLine line, RtString *old, int64_t character); /* Takes over `old`. */
RtString *rt_string_of_letter(RtString *letter);
RtBool rt_letter_is_char(RtLine line, RtString *letter, int64_t character);
RtString *rt_append_letter(RtLine line, RtString *string, RtString *letter);
void rt_open_room(RtString *string, RtRoom *room);
void rt_close_room(RtString *string, RtRoom *room);
RtString *rt_append_at(RtLine line, RtString *string, RtRoom *room, int64_t character);
RtString *rt_append_letter_at(RtLine line, RtString *string, RtRoom *room, RtString *letter);
int64_t rt_string_order(RtLine line, RtString *a, RtString *b);
RtBool rt_string_equal(RtLine line, RtString *a, RtString *b);
RtBool rt_string_is_char(RtLine line, RtString *string, int64_t character);
int64_t rt_locate(RtLine line, RtString *string, RtString *part);
int64_t rt_locate_from(RtLine line, int64_t start, RtString *string, RtString *part);
RtString *rt_text_of(RtLine line, RtWord value, const RtType *type);
RtBool rt_is_num(RtLine line, RtString *string);
RtBox *rt_str_to_num(RtLine line, RtString *string);

/* DATE. */
int64_t rt_setdate(RtLine line, int64_t day, int64_t month, int64_t year);
int64_t rt_day(int64_t date);
int64_t rt_month(int64_t date);
int64_t rt_year(int64_t date);
int64_t rt_dayindex(int64_t date);

/* Loose values. */
RtBox *rt_loose_of_integer(RtLine line, int64_t integer);
RtBox *rt_loose_of(RtLine line, RtWord value, const RtType *type);
int64_t rt_loose_integer(RtLine line, RtBox *loose);
double rt_loose_real(RtLine line, RtBox *loose);
RtWord rt_loose_as(RtLine line, RtBox *loose, const RtType *type);
RtBox *rt_loose_number(RtLine line, RtBox *loose);
/* The last INTEGER that a FOR loop with this limit and step may count. */
int64_t rt_loose_limit(RtLine line, RtBox *limit, double step);
RtBox *rt_loose_add(RtLine line, RtBox *a, RtBox *b);
RtBox *rt_loose_subtract(RtLine line, RtBox *a, RtBox *b);
RtBox *rt_loose_multiply(RtLine line, RtBox *a, RtBox *b);
int64_t rt_loose_div(RtLine line, RtBox *a, RtBox *b, const char *name);
RtBox *rt_loose_mod(RtLine line, RtBox *a, RtBox *b, const char *name);
RtBox *rt_loose_power(RtLine line, RtBox *base, RtBox *exponent);
RtBox *rt_loose_abs(RtLine line, RtBox *a);
int64_t rt_loose_int(RtLine line, RtBox *a);
RtBox *rt_loose_round(RtLine line, double a, int64_t places);
int64_t rt_loose_order(RtLine line, RtBox *a, RtBox *b);

/* Arrays, records, objects and pointers. The offsets are of an index within its dimension. */
RtWord rt_starting_value(RtLine line, const RtType *type);
RT_FRESH RtBlock *rt_aggregate_new(RtLine line, const RtType *type); /* Of a fixed size. */
RT_FRESH RtArray *rt_array_new(RtLine line, const RtType *type, const int64_t *bounds,
                               const char *name);
RtRecord *rt_record_new(RtLine line, const RtType *type);
RtBlock *rt_copy(RtLine line, RtBlock *aggregate, const RtType *type);
void rt_assign(RtLine line, RtBlock **target, RtBlock *aggregate, const RtType *type);
RtArray *rt_array_as(RtLine line, RtArray *array, const RtType *type);
RtBool rt_equal(RtLine line, RtWord a, RtWord b, const RtType *type);
int64_t rt_array_length(RtArray *array);
int64_t rt_array_low(RtArray *array); /* Of its first dimension. */
void rt_check_bounds(RtLine line, RtArray *array, const int64_t *bounds, int64_t dimension_count);
int64_t rt_fixed_offset(RtLine line, int64_t index, int64_t low, int64_t count, const char *name);
int64_t rt_offset(RtLine line, RtArray *array, int64_t dimension, int64_t outer_offset,
                  int64_t index, const char *name);
void rt_check_object(RtLine line, RtRecord *object, const char *name);
void *rt_method(RtRecord *object, int64_t slot);
RtBox *rt_box_new(RtLine line, RtWord value, const RtType *type); /* Takes over `value`. */
RtPointer *rt_pointer_new(RtLine line, RtBlock *owner, void *address);
void *rt_pointer_target(RtLine line, RtPointer *pointer, const char *name);
RtBlock *rt_pointer_owner(RtPointer *pointer); /* Borrowed from the pointer. */

/* Sets. */
RtSet *rt_set_of(RtLine line, RtArray *items, const RtType *type);
RtBool rt_set_has(RtLine line, RtWord item, RtSet *set);
RtSet *rt_set_union(RtLine line, RtSet *a, RtSet *b);
RtSet *rt_set_difference(RtLine line, RtSet *a, RtSet *b);
RtSet *rt_set_intersection(RtLine line, RtSet *a, RtSet *b);

/* The world outside. */
void rt_write(RtLine line, RtWord value, const RtType *type, int64_t item);
void rt_write_line(RtLine line, RtWord value, const RtType *type, int64_t item);
_Noreturn void rt_stop_in_routine(RtLine line);
RtWord rt_input(RtLine line, const RtType *type, const char *name);
double rt_random(void);
double rt_rand(double limit);
int64_t rt_random_between(RtLine line, int64_t low, int64_t high);
int64_t rt_today(void);

typedef enum { RT_READ, RT_WRITE, RT_APPEND, RT_RANDOM } RtFileMode;

void rt_open_file(RtLine line, RtString *name, int64_t mode);
void rt_close_file(RtLine line, RtString *name);
void rt_delete_file(RtLine line, RtString *name);
void rt_rename_file(RtLine line, RtString *name, RtString *new_name);
RtWord rt_read_file(RtLine line, RtString *name, const RtType *type);
void rt_write_file(RtLine line, RtString *name, RtString *text);
RtBool rt_eof(RtLine line, RtString *name);
void rt_seek(RtLine line, RtString *name, int64_t position);
RtWord rt_get_record(RtLine line, RtString *name, const RtType *type);
void rt_put_record(RtLine line, RtString *name, RtWord value, const RtType *type);

/* Tracing, which is free of charge. A `kind` is a step's RtRecordTag. A `depth` is the one that the
 * running routine passes to those that it calls. */
typedef enum {
    RT_TRACED_LOCAL, /* It has no value yet. */
    RT_TRACED_VALUE,
    RT_TRACED_REFERENCE,
    RT_TRACED_OWN_OBJECT,
} RtTracedVariable;

void rt_trace_start(void);
void rt_trace_step(RtLine line, int64_t kind);
void rt_trace_condition(RtLine line, int64_t kind, RtBool holds);
void rt_trace_input(RtLine line);
void rt_trace_call(RtLine line, const char *routine, int64_t depth);
void rt_trace_variable(void *slot, const RtType *type, const char *name, int64_t role);
void rt_trace_leaving(RtLine line);                     /* A RETURN has worked out its value. */
void rt_trace_return(RtWord value, const RtType *type); /* `type` is NULL for a procedure. */
void rt_trace_unwound(int64_t depth); /* Any deeper routines have been abandoned. */
void rt_trace_store(RtLine line, void *slot, const RtType *type, RtBool declares);

/* Only a probe calls these: see probe.h. The last gives the order of two scalars. */
RtWord rt_probe_input(RtLine line, const RtType *type, int64_t variable);
RtWord rt_probe_script(RtLine line, const RtType *type, int64_t variable);
RtWord rt_probe_file(RtLine line, RtString *name, const RtType *type, int64_t variable);
int64_t rt_probe_test(RtLine line, RtWord a, RtWord b, const RtType *type, int64_t test);

/* The program's own part of an executable, which the linker fills in. */
typedef struct {
    void (*entry)(void);
    int64_t standalone;
    char *data; /* Its writable segment. */
    size_t data_size;
} RtProgram;
