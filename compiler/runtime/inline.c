/* The operations that must cost next to nothing. This file is compiled twice: into the runtime,
 * where the fast tier calls it, and to bitcode, which the optimised tier inlines. So the two tiers
 * cannot disagree, and each check is written once, in C.
 *
 * Nothing here may read or write a variable, element or field: the optimiser is told it does not.
 */
#include "compiler/runtime/functions.h"
#include "compiler/runtime/values/blocks.h"
#include "compiler/runtime/values/errors.h"
#include "compiler/runtime/values/loose.h"
#include "compiler/runtime/values/strings.h"
#include "compiler/runtime/values/utf8.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)

#ifdef RT_BITCODE
/* Keeps a declaration of every function in the bitcode, for its signature. */
void *const rt_signatures[] = {
#define FUNCTION(id, name, ticks, flags) name,
#include "compiler/runtime/functions.def"
};
#endif

/* One subtraction and one jump. From plain C, LLVM keeps two copies of the count in a loop. */
void rt_step(RtLine line, int64_t cost) {
    int64_t left = rt.steps_left;
    bool is_spent;
    __asm__("sub %2, %0" : "+r"(left), "=@ccb"(is_spent) : "er"(cost));
    rt.steps_left = left;
    if (is_spent) rt_out_of_steps(line);
}

void rt_enter(RtLine line, int64_t depth, int64_t cost) {
    uintptr_t stack;
    __asm__("mov %%rsp, %0" : "=r"(stack));
    if (depth > RT_MAX_DEPTH || stack < rt.stack_floor) rt_too_deep(line, depth);
    rt_step(line, cost);
}

void rt_enter_shallow(RtLine line, int64_t depth, int64_t cost) {
    if (depth > RT_MAX_DEPTH) rt_too_deep(line, depth);
    rt_step(line, cost);
}

RtBool rt_can_afford(int64_t first, int64_t last, int64_t cost) {
    uint64_t rounds = (uint64_t)rt.steps_left / (uint64_t)cost;
    return last < INT64_MAX && (first > last || (uint64_t)last - (uint64_t)first < rounds);
}

void rt_step_unchecked(int64_t cost) {
    rt.steps_left -= cost;
}

void rt_retain(RtBlock *block) {
    if (rt_is_block(block)) block->references++;
}

void rt_release(RtBlock *block) {
    if (rt_is_block(block) && --block->references == 0) rt_destroy(block);
}

int64_t rt_add(RtLine line, int64_t a, int64_t b) {
    if (__builtin_add_overflow(a, b, &a)) rt_integer_overflow(line);
    return a;
}

int64_t rt_subtract(RtLine line, int64_t a, int64_t b) {
    if (__builtin_sub_overflow(a, b, &a)) rt_integer_overflow(line);
    return a;
}

int64_t rt_multiply(RtLine line, int64_t a, int64_t b) {
    if (__builtin_mul_overflow(a, b, &a)) rt_integer_overflow(line);
    return a;
}

int64_t rt_div(RtLine line, int64_t a, int64_t b, const char *name) {
    if (b == 0) rt_division_by_zero(line, name);
    return LIKELY(b != -1) ? a / b : rt_subtract(line, 0, a);
}

int64_t rt_mod(RtLine line, int64_t a, int64_t b, const char *name) {
    if (b == 0) rt_division_by_zero(line, name);
    return LIKELY(b != -1) ? a % b : 0;
}

int64_t rt_abs(RtLine line, int64_t a) {
    if (a == INT64_MIN) rt_integer_overflow(line);
    return a < 0 ? -a : a;
}

int64_t rt_enum_value(RtLine line, int64_t position, const RtType *type) {
    if (position < 0 || position >= type->count) rt_bad_enum(line, position, type);
    return position;
}

int64_t rt_in_range(RtLine line, int64_t a, int64_t low, int64_t high, const char *type_name) {
    if (a < low || a > high) rt_outside_range(line, a, low, high, type_name);
    return a;
}

static double finite_result(RtLine line, double result) {
    if (!__builtin_isfinite(result)) rt_real_overflow(line);
    return result;
}

static bool fits_integer(double a) {
    return a >= -0x1p63 && a < 0x1p63;
}

double rt_real_of_integer(int64_t a) {
    return (double)a;
}

int64_t rt_integer_of_real(RtLine line, double a) {
    if (!fits_integer(a) || (double)(int64_t)a != a) rt_not_whole(line, a);
    return (int64_t)a;
}

int64_t rt_int(RtLine line, double a) {
    if (!fits_integer(a)) rt_too_large_for_int(line, a);
    return (int64_t)a;
}

int64_t rt_floor(RtLine line, double a) {
    int64_t whole = rt_int(line, a);
    return whole - ((double)whole > a);
}

int64_t rt_ceiling(RtLine line, double a) {
    int64_t whole = rt_int(line, a);
    return whole + ((double)whole < a);
}

double rt_real_add(RtLine line, double a, double b) {
    return finite_result(line, a + b);
}

double rt_real_subtract(RtLine line, double a, double b) {
    return finite_result(line, a - b);
}

double rt_real_multiply(RtLine line, double a, double b) {
    return finite_result(line, a * b);
}

double rt_real_divide(RtLine line, double a, double b, const char *name) {
    if (b == 0) rt_division_by_zero(line, name);
    return finite_result(line, a / b);
}

double rt_real_negate(double a) {
    return -a;
}

double rt_real_abs(double a) {
    return __builtin_fabs(a);
}

int64_t rt_chr(RtLine line, int64_t code) {
    if (!rt_is_character(code)) rt_bad_character(line, code);
    return code;
}

int64_t rt_char_upper(int64_t character) {
    if (!LIKELY(character < 0x80)) return rt_change_case((uint32_t)character, true);
    return character >= 'a' && character <= 'z' ? character - ('a' - 'A') : character;
}

int64_t rt_char_lower(int64_t character) {
    if (!LIKELY(character < 0x80)) return rt_change_case((uint32_t)character, false);
    return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
}

static int64_t ascii_at(const RtString *string, int64_t offset) {
    uint8_t byte = (uint8_t)rt_bytes(string)[offset];
    if (byte >= 0x80) __builtin_unreachable();
    return byte;
}

RtString *rt_string_of_char(RtLine line, int64_t character) {
    if (!LIKELY(character < 0x80)) return rt_string_of_any_char(line, character);
    return &rt_ascii_strings[character].string;
}

int64_t rt_char_of_string(RtLine line, RtString *string) {
    return LIKELY(string->size == 1) ? rt_bytes(string)[0] : rt_any_char_of_string(line, string);
}

int64_t rt_length(RtString *string) {
    return string->length;
}

RtBool rt_is_ascii(RtString *string) {
    return string->length == string->size;
}

int64_t rt_char_at(RtLine line, RtString *string, int64_t position) {
    if (LIKELY(rt_is_ascii(string) && (uint64_t)position - 1 < string->size))
        return ascii_at(string, position - 1);
    return rt_any_char_at(line, string, position);
}

int64_t rt_ascii_at(RtLine line, RtString *string, int64_t length, int64_t position) {
    if (position < 1 || position > length) rt_bad_position(line, string, position, 1);
    return ascii_at(string, position - 1);
}

void rt_open_room(RtString *string, RtRoom *room) {
    char *bytes = rt_bytes(string);
    room->next = bytes + string->size;
    room->end = string->block.references == 1 ? bytes + string->capacity : room->next;
}

void rt_close_room(RtString *string, RtRoom *room) {
    uint32_t size = (uint32_t)(room->next - rt_bytes(string));
    string->length += size - string->size;
    string->size = size;
}

RtString *rt_append_at(RtLine line, RtString *string, RtRoom *room, int64_t character) {
    if (LIKELY(character < 0x80 && room->next != room->end)) {
        *room->next++ = (char)character;
        return string;
    }
    string = rt_close_and_append_char(line, string, room->next, character);
    rt_open_room(string, room);
    return string;
}

RtString *rt_append_char(RtLine line, RtString *string, int64_t character) {
    uint32_t size = string->size, length = string->length;
    if (!LIKELY(character < 0x80 && string->block.references == 1 && size < string->capacity))
        return rt_append_any_char(line, string, character);
    rt_bytes(string)[size] = (char)character;
    string->size = size + 1;
    string->length = length + 1;
    return string;
}

RtString *rt_append(RtLine line, RtString *string, RtString *more) {
    if (more->size == 1) return rt_append_char(line, string, ascii_at(more, 0));
    return rt_append_any(line, string, more);
}

RtString *rt_emptied(RtString *string) {
    enum { MOST_KEPT = 256 };
    if (LIKELY(string->block.references == 1 && string->capacity <= MOST_KEPT)) {
        string->length = string->size = string->cursor_index = string->cursor_offset = 0;
        return string;
    }
    rt_release(&string->block);
    if (rt_empty_string.string.size) __builtin_unreachable(); /* So no caller need load it. */
    return &rt_empty_string.string;
}

RtBool rt_string_equal(RtLine line, RtString *a, RtString *b) {
    if (a->size != b->size) return false;
    return a->size == 1 ? rt_bytes(a)[0] == rt_bytes(b)[0] : rt_string_order(line, a, b) == 0;
}

RtBool rt_string_is_char(RtLine line, RtString *string, int64_t character) {
    if (character < 0x80) return string->size == 1 && rt_bytes(string)[0] == character;
    return string->length == 1 && rt_char_of_string(line, string) == character;
}

static bool both_small(RtBox *a, RtBox *b) {
    return (uintptr_t)a & (uintptr_t)b & 1;
}

static int64_t small_value(RtBox *loose) {
    return (intptr_t)loose >> 1;
}

RtBox *rt_loose_of_integer(RtLine line, int64_t integer) {
    RtWord word = {.integer = integer};
    if (!LIKELY(integer >= INT64_MIN / 2 && integer <= INT64_MAX / 2))
        return rt_box_new(line, word, &rt_types[RT_INTEGER]);
    word.integer = integer * 2 + 1;
    return word.box;
}

int64_t rt_loose_integer(RtLine line, RtBox *loose) {
    if (LIKELY(!rt_is_block(loose))) return small_value(loose);
    return rt_loose_as(line, loose, &rt_types[RT_INTEGER]).integer;
}

double rt_loose_real(RtLine line, RtBox *loose) {
    if (LIKELY(!rt_is_block(loose))) return (double)small_value(loose);
    return rt_loose_as(line, loose, &rt_types[RT_REAL]).real;
}

RtBox *rt_loose_add(RtLine line, RtBox *a, RtBox *b) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_arithmetic(line, RT_LOOSE_ADD, a, b);
    return rt_loose_of_integer(line, small_value(a) + small_value(b));
}

RtBox *rt_loose_subtract(RtLine line, RtBox *a, RtBox *b) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_arithmetic(line, RT_LOOSE_SUBTRACT, a, b);
    return rt_loose_of_integer(line, small_value(a) - small_value(b));
}

RtBox *rt_loose_multiply(RtLine line, RtBox *a, RtBox *b) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_arithmetic(line, RT_LOOSE_MULTIPLY, a, b);
    return rt_loose_of_integer(line, rt_multiply(line, small_value(a), small_value(b)));
}

int64_t rt_loose_div(RtLine line, RtBox *a, RtBox *b, const char *name) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_div(line, a, b, name);
    return rt_div(line, small_value(a), small_value(b), name);
}

RtBox *rt_loose_mod(RtLine line, RtBox *a, RtBox *b, const char *name) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_mod(line, a, b, name);
    return rt_loose_of_integer(line, rt_mod(line, small_value(a), small_value(b), name));
}

int64_t rt_loose_order(RtLine line, RtBox *a, RtBox *b) {
    if (!LIKELY(both_small(a, b))) return rt_any_loose_order(line, a, b);
    return small_value(a) - small_value(b);
}

int64_t rt_array_length(RtArray *array) {
    return array->length;
}

int64_t rt_array_low(RtArray *array) {
    return array->dimensions[0].low;
}

int64_t rt_fixed_offset(RtLine line, int64_t index, int64_t low, int64_t count, const char *name) {
    uint64_t offset = (uint64_t)index - (uint64_t)low;
    if (offset >= (uint64_t)count) rt_bad_index(line, index, low, count, name);
    return (int64_t)offset;
}

int64_t rt_offset(RtLine line, RtArray *array, int64_t dimension, int64_t outer_offset,
                  int64_t index, const char *name) {
    int64_t low = array->dimensions[dimension].low, count = array->dimensions[dimension].count;
    return outer_offset * count + rt_fixed_offset(line, index, low, count, name);
}

void rt_check_object(RtLine line, RtRecord *object, const char *name) {
    if (!rt_is_block(object)) rt_unset_object(line, name);
}

void *rt_method(RtRecord *object, int64_t slot) {
    return object->block.type->methods[slot];
}

void *rt_pointer_target(RtLine line, RtPointer *pointer, const char *name) {
    if (!rt_is_block(pointer)) rt_unset_pointer(line, name);
    return pointer->address;
}

RtBlock *rt_pointer_owner(RtPointer *pointer) {
    return pointer->owner;
}

static int64_t character_in(const RtString *letter) {
    return (int64_t)((uintptr_t)letter >> 1 & 0x7F);
}

static RtString *odd_word_for(int64_t character) {
    return (RtWord){.integer = character << 1 | 1}.string;
}

RtString *rt_replace_letter(RtLine line, RtString *old, int64_t character) {
    RtString *letter =
        LIKELY(character < 0x80) ? odd_word_for(character) : rt_string_of_any_char(line, character);
    if (!LIKELY(!rt_is_block((RtBlock *)old))) rt_release(&old->block);
    return letter;
}

RtString *rt_string_of_letter(RtString *letter) {
    return rt_is_block((RtBlock *)letter) ? letter : &rt_ascii_strings[character_in(letter)].string;
}

RtBool rt_letter_is_char(RtLine line, RtString *letter, int64_t character) {
    if (LIKELY(!rt_is_block((RtBlock *)letter) && character < 0x80))
        return letter == odd_word_for(character);
    return rt_string_is_char(line, rt_string_of_letter(letter), character);
}

RtString *rt_append_letter(RtLine line, RtString *string, RtString *letter) {
    if (LIKELY(!rt_is_block((RtBlock *)letter)))
        return rt_append_char(line, string, character_in(letter));
    return rt_append(line, string, letter);
}

RtString *rt_append_letter_at(RtLine line, RtString *string, RtRoom *room, RtString *letter) {
    if (LIKELY(!rt_is_block((RtBlock *)letter)))
        return rt_append_at(line, string, room, character_in(letter));
    string = rt_close_and_append(line, string, room->next, letter);
    rt_open_room(string, room);
    return string;
}
