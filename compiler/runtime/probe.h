/* How a probed program (compiler/testing/probe.h) talks to whoever starts it.
 *
 * Its standard output is a run of ProbeNotes. A scripted one takes each INPUT from the teacher's
 * input, in which a line is the byte PROBE_FIRST_TAG + a variable's number, and then a value. Each
 * variable takes its own lines in turn, so the program itself settles their order and number. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { PROBE_MAX_VARIABLES = 64, PROBE_MAX_TESTS = 512, PROBE_FIRST_TAG = '0' };

/* Past the first number, a test is noted only when it finds its two sides equal. */
enum { PROBE_ALWAYS_NOTED = 24, PROBE_MOST_NOTED = 48 };

typedef enum {
    NOTE_INPUT,     /* Of variable `subject`. `left` is the script's line, from 0. */
    NOTE_FILE_LINE, /* Of variable `subject`. `left` is the digest of the file's name. */
    NOTE_TEST,      /* Number `subject`. Of one that is made often, only some are noted. */
} ProbeNoteKind;

typedef struct {
    uint16_t kind, subject;
    int16_t order;   /* -1, 0 or 1. */
    int16_t is_text; /* `left` and `right` are digests. */
    double left, right;
} ProbeNote;

/* The same for texts that differ only in ASCII letter case. One byte gives its own capital. */
static inline uint32_t probe_digest(const char *bytes, size_t size) {
    uint32_t digest = 0;
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        digest = digest * 16777619 + (byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
    }
    return digest;
}
