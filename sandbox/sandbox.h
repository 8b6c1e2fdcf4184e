/* Runs one static executable under limits, and reports how it ended.
 *
 * Each run is a fresh process with no environment, no files and a default-deny system-call filter.
 * It may read descriptors 0 and 3, write 1, 2 and 4, map memory that cannot be executed, and exit.
 * Those descriptors are files in memory, so nothing has to be fed or drained while it runs.
 * docs/sandbox.md gives the reasons. Use a Sandbox from one thread at a time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    SANDBOX_STDIN,
    SANDBOX_STDOUT,
    SANDBOX_STDERR,
    SANDBOX_EXTRA_IN,
    SANDBOX_EXTRA_OUT,
    SANDBOX_CHANNELS,
} SandboxChannel;

typedef struct {
    const char *data;
    size_t size;
} SandboxBytes;

typedef struct {
    int image; /* From sandbox_load(). */
    SandboxBytes input, extra_input;
    bool inherit_stdio; /* Use the caller's descriptors 0 to 2, which no cap applies to. */

    size_t output_cap; /* Bytes on each output. */
    /* Zero means no limit. */
    int64_t address_space;
    int64_t cpu_seconds;
    int64_t wall_ms;

    /* Optional. Called each second while the program runs; false stops it. */
    bool (*keep_going)(void *context);
    void *context;
} SandboxRequest;

typedef enum {
    SANDBOX_EXITED,    /* `status` is the exit status. */
    SANDBOX_SIGNALLED, /* `status` is the signal. */
    SANDBOX_FORBIDDEN_CALL,
    SANDBOX_OUTPUT_CAP,
    SANDBOX_CPU_LIMIT,
    SANDBOX_WALL_LIMIT,
    SANDBOX_ABANDONED,
} SandboxEnd;

/* The bytes are untrusted, are followed by a NUL, and last until the next run. */
typedef struct {
    SandboxEnd end;
    int status;
    SandboxBytes output, errors, extra_output;
} SandboxResult;

typedef struct Sandbox Sandbox;

/* Every failure here is the machine's or ours, never the program's. */
typedef struct {
    char text[256];
} SandboxFailure;

Sandbox *sandbox_new(SandboxFailure *failure);
void sandbox_free(Sandbox *sandbox);

/* Copies an executable into a sealed file in memory. Returns a descriptor to close(), or -1. */
int sandbox_load(SandboxBytes executable, SandboxFailure *failure);

bool sandbox_run(Sandbox *sandbox, const SandboxRequest *request, SandboxResult *result,
                 SandboxFailure *failure);

/* Shows that a program can run here, and that one which tries to open a file is stopped. */
bool sandbox_self_test(Sandbox *sandbox, SandboxFailure *failure);

/* Confines the calling process, which must have one thread, for good. It can then use its open
 * descriptors, memory and this sandbox. Anything else fails with EPERM. */
bool sandbox_confine_caller(Sandbox *sandbox, SandboxFailure *failure);

/* Words for a log, such as "made a forbidden system call". */
const char *sandbox_end_text(SandboxEnd end);
