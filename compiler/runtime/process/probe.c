/* What a probed program calls in place of its reads and comparisons. See runtime/probe.h. */
#include "compiler/runtime/probe.h"
#include "compiler/runtime/process/process.h"
#include "compiler/runtime/values/errors.h"
#include "compiler/runtime/values/loose.h"
#include "compiler/runtime/values/strings.h"

#include <string.h>

static uint8_t times_noted[PROBE_MAX_TESTS];
static struct { uint32_t at, line; } cursors[PROBE_MAX_VARIABLES];

static void note(ProbeNote written) {
    rt_output_bytes(&written, sizeof written);
}

RtWord rt_probe_input(RtLine line, const RtType *type, int64_t variable) {
    RtWord value = rt_input(line, type, NULL);
    note((ProbeNote){NOTE_INPUT, .subject = (uint16_t)variable});
    return value;
}

RtWord rt_probe_script(RtLine line, const RtType *type, int64_t variable) {
    rt.line = line;
    size_t size = (size_t)rt_start.limits.teacher_input_size;
    while (cursors[variable].at < size) {
        const char *start = rt_start.teacher_input + cursors[variable].at;
        const char *end = memchr(start, '\n', size - cursors[variable].at);
        if (!end) break;
        uint32_t number = cursors[variable].line++;
        cursors[variable].at += (uint32_t)(end - start + 1);
        if (*start != PROBE_FIRST_TAG + variable) continue;
        note((ProbeNote){NOTE_INPUT, (uint16_t)variable, .left = number});
        return rt_value_of_line(rt_string_decode(start + 1, (size_t)(end - start - 1)), type);
    }
    if (line >> RT_PART_SHIFT) rt_fail("INPUT reached the end of input");
    /* The standard input is empty, so this ends as the student's program would. */
    return rt_input(line, type, NULL);
}

RtWord rt_probe_file(RtLine line, RtString *name, const RtType *type, int64_t variable) {
    RtWord value = rt_read_file(line, name, type);
    note((ProbeNote){NOTE_FILE_LINE, (uint16_t)variable,
                     .left = probe_digest(rt_bytes(name), name->size)});
    return value;
}

static double figure_of(RtWord value, const RtType *type, int16_t *is_text) {
    if (type->kind == RT_LOOSE) {
        RtTyped held = rt_loose_open(value.box);
        value = held.value;
        type = held.type;
    }
    if (type->kind == RT_REAL) return value.real;
    if (type->kind != RT_STRING && type->kind != RT_CHAR) return (double)value.integer;
    *is_text = true;
    return type->kind == RT_STRING ? probe_digest(rt_bytes(value.string), value.string->size)
                                   : probe_digest(&(char){(char)value.integer}, 1);
}

static int64_t order_of(RtLine line, RtWord a, RtWord b, const RtType *type) {
    switch (type->kind) {
    case RT_STRING: return rt_string_order(line, a.string, b.string);
    case RT_LOOSE: return rt_loose_order(line, a.box, b.box);
    case RT_REAL: return (a.real > b.real) - (a.real < b.real);
    default: return (a.integer > b.integer) - (a.integer < b.integer);
    }
}

int64_t rt_probe_test(RtLine line, RtWord a, RtWord b, const RtType *type, int64_t test) {
    int64_t order = order_of(line, a, b, type);
    if (times_noted[test] >= (order ? PROBE_ALWAYS_NOTED : PROBE_MOST_NOTED)) return order;
    times_noted[test]++;
    ProbeNote made = {NOTE_TEST, (uint16_t)test, .order = (int16_t)((order > 0) - (order < 0))};
    made.left = figure_of(a, type, &made.is_text);
    made.right = figure_of(b, type, &made.is_text);
    note(made);
    return order;
}
