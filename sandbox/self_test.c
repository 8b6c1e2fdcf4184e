/* Tries the sandbox with the small program in probe/, before anything untrusted is run. */
#include "sandbox/private.h"

#include <stdio.h>
#include <unistd.h>

__asm__(".pushsection .rodata\n"
        "probe_start: .incbin \"" PROBE_PATH "\"\n"
        "probe_end:\n"
        ".popsection");
extern const char probe_start[] __attribute__((visibility("hidden")));
extern const char probe_end[] __attribute__((visibility("hidden")));

static bool probe(Sandbox *sandbox, int image, char order, SandboxEnd expected,
                  SandboxFailure *failure) {
    SandboxRequest request = {.image = image,
                              .input = {&order, 1},
                              .output_cap = 1,
                              .address_space = 64 << 20,
                              .cpu_seconds = 5,
                              .wall_ms = 20000};
    SandboxResult result;
    if (!sandbox_run(sandbox, &request, &result, failure)) return false;
    if (result.end == expected && result.output.data[0] == order) return true;
    snprintf(failure->text, sizeof failure->text,
             "the sandbox failed its self-test: a program that %s %s (status %d)",
             expected == SANDBOX_EXITED ? "echoes a byte" : "opens a file",
             sandbox_end_text(result.end), result.status);
    return false;
}

bool sandbox_self_test(Sandbox *sandbox, SandboxFailure *failure) {
    size_t size = (uintptr_t)probe_end - (uintptr_t)probe_start;
    int image = sandbox_load((SandboxBytes){probe_start, size}, failure);
    if (image < 0) return false;
    bool ok = probe(sandbox, image, 'e', SANDBOX_EXITED, failure) &&
              probe(sandbox, image, 'o', SANDBOX_FORBIDDEN_CALL, failure);
    close(image);
    return ok;
}
