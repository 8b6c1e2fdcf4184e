/* The modes "lines" and "tokens". A line that may be a prompt can either be passed over or count
 * as an answer, and only later lines tell which. So every possible reading is followed at once. */
#include "service/grading/modes.h"

/* Readings multiply only when prompts look like answers, so few are ever alive. */
enum { MAX_READINGS = 32 };

/* For each reading, how many bytes of the expected text are matched; furthest first. */
typedef struct {
    size_t matched[MAX_READINGS];
    size_t count;
} Readings;

static void add_reading(Readings *readings, size_t matched) {
    size_t place = 0;
    while (place < readings->count && readings->matched[place] > matched)
        place++;
    if (place == MAX_READINGS || (place < readings->count && readings->matched[place] == matched))
        return;
    if (readings->count < MAX_READINGS) readings->count++;
    for (size_t i = readings->count - 1; i > place; i--)
        readings->matched[i] = readings->matched[i - 1];
    readings->matched[place] = matched;
}

/* Moves `at` past what the line matches, or else to the expected piece that it fails on. */
static bool match_line(const Checker *checker, Text expected, size_t *at, Text line) {
    size_t next = *at, in_line = 0;
    if (checker->mode == COMPARE_LINES) {
        Text wanted = take_line(expected, &next);
        if (!wanted.data || !pieces_match(checker, trim_end(wanted), trim_end(line))) return false;
        *at = next;
        return true;
    }
    for (Text given; (given = take_token(line, &in_line)).data; *at = next) {
        Text wanted = take_token(expected, &next);
        if (wanted.data && pieces_match(checker, wanted, given)) continue;
        *at = next - wanted.size;
        return false;
    }
    return true;
}

/* Where the next expected piece starts; SIZE_MAX if there is none. */
static size_t next_piece(const Checker *checker, Text expected, size_t matched) {
    while (checker->mode == COMPARE_TOKENS && matched < expected.size &&
           is_whitespace(expected.data[matched]))
        matched++;
    return matched < expected.size ? matched : SIZE_MAX;
}

typedef struct {
    const Checker *checker;
    Text expected, actual;
    Readings readings;
    /* The last line that was passed over although it was nearly the answer that was due. */
    size_t near_miss_at, near_miss_matched;
    Text due; /* The expected line at `due_at`, kept so that a long one is found only once. */
    size_t due_at;
} Alignment;

static Text without_first(Text text, size_t count) {
    return (Text){text.data + count, text.size - count};
}

static bool within_edits(Text a, Text b, size_t edits) {
    size_t same = 0;
    while (same < a.size && same < b.size && a.data[same] == b.data[same])
        same++;
    a = without_first(a, same);
    b = without_first(b, same);
    if (!a.size || !b.size) return a.size + b.size <= edits;
    return edits > 0 && (within_edits(without_first(a, 1), b, edits - 1) ||
                         within_edits(a, without_first(b, 1), edits - 1) ||
                         within_edits(without_first(a, 1), without_first(b, 1), edits - 1));
}

/* This only chooses the line that a difference shows. It never makes one pass. */
static bool is_near_miss(Text due, Text line) {
    size_t slips = line.size >= 8 ? 2 : line.size >= 4;
    return near_miss_hint(due, line) || (slips && within_edits(due, line, slips));
}

static void note_near_miss(Alignment *alignment, Text line) {
    size_t matched = alignment->readings.matched[0];
    size_t at = next_piece(alignment->checker, alignment->expected, matched);
    if (at == SIZE_MAX) return;
    if (at < alignment->due_at || at >= alignment->due_at + alignment->due.size) {
        alignment->due = line_around(alignment->expected, at);
        alignment->due_at = (size_t)(alignment->due.data - alignment->expected.data);
    }
    if (!is_near_miss(alignment->due, line)) return;
    alignment->near_miss_at = (size_t)(line.data - alignment->actual.data);
    alignment->near_miss_matched = matched;
}

static bool take_in(Alignment *alignment, Text line, bool may_be_prompt) {
    Readings next = {.count = 0};
    for (size_t i = 0; i < alignment->readings.count; i++) {
        size_t matched = alignment->readings.matched[i];
        if (may_be_prompt) add_reading(&next, matched);
        if (match_line(alignment->checker, alignment->expected, &matched, line))
            add_reading(&next, matched);
    }
    if (may_be_prompt && next.matched[0] == alignment->readings.matched[0])
        note_near_miss(alignment, line);
    if (next.count) alignment->readings = next;
    return next.count > 0;
}

/* `line` is the one that fits no reading, and is absent if the output ended too soon. */
static Difference explain(const Alignment *alignment, Text line) {
    size_t matched = alignment->readings.matched[0];
    size_t actual_at = line.data ? (size_t)(line.data - alignment->actual.data) : SIZE_MAX;
    if (alignment->near_miss_matched == matched)
        actual_at = alignment->near_miss_at;
    else if (line.data)
        match_line(alignment->checker, alignment->expected, &matched, line);
    return difference_at(alignment->expected,
                         next_piece(alignment->checker, alignment->expected, matched),
                         alignment->actual, actual_at);
}

bool lines_align(const Checker *checker, Text expected, Text actual, size_t prompt_bytes,
                 Difference *difference) {
    Alignment alignment = {.checker = checker,
                           .expected = trim_end(expected),
                           .actual = trim_end(actual),
                           .readings = {.count = 1},
                           .near_miss_matched = SIZE_MAX};
    size_t at = 0;
    Text line;
    while ((line = take_line(alignment.actual, &at)).data)
        if (!take_in(&alignment, line, at <= prompt_bytes && !checker_expects_line(checker, line)))
            break;
    if (!line.data && alignment.readings.matched[0] == alignment.expected.size) return true;
    *difference = explain(&alignment, line);
    return false;
}
