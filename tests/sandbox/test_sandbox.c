/* Runs the small programs in programs/ through the real sandbox. */
#include "sandbox/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

static int load(const char *name) {
    char path[1024], bytes[64 * 1024];
    snprintf(path, sizeof path, "%s/%s.bin", PROGRAMS, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    SandboxFailure failure;
    int image = sandbox_load((SandboxBytes){bytes, size}, &failure);
    assert_true(image >= 0);
    return image;
}

static SandboxResult run(void **state, const char *name, SandboxRequest request) {
    request.image = load(name);
    if (!request.output_cap) request.output_cap = 1 << 20;
    if (!request.wall_ms) request.wall_ms = 60000;
    SandboxResult result;
    SandboxFailure failure;
    if (!sandbox_run(*state, &request, &result, &failure)) fail_msg("%s", failure.text);
    close(request.image);
    return result;
}

static void forbidden_calls_are_stopped(void **state) {
    static const char *const programs[] = {
        "open_file",      "make_socket",     "fork",       "execute",     "execute_at",
        "map_executable", "make_executable", "map_output", "read_output", "other_architecture",
    };
    for (size_t i = 0; i < sizeof programs / sizeof *programs; i++) {
        SandboxEnd end = run(state, programs[i], (SandboxRequest){0}).end;
        if (end != SANDBOX_FORBIDDEN_CALL) fail_msg("%s %s", programs[i], sandbox_end_text(end));
    }
}

static void bytes_pass_through_every_channel(void **state) {
    SandboxResult result =
        run(state, "copy", (SandboxRequest){.input = {"in", 2}, .extra_input = {"extra", 5}});
    assert_int_equal(result.end, SANDBOX_EXITED);
    assert_int_equal(result.status, 7);
    assert_string_equal(result.output.data, "in");
    assert_string_equal(result.errors.data, "done");
    assert_string_equal(result.extra_output.data, "extra");
}

static void nothing_is_left_from_the_previous_program(void **state) {
    static char large[300000];
    memset(large, 'x', sizeof large);
    const size_t sizes[] = {sizeof large, 5000, 3, 0, 10};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        SandboxBytes bytes = {large, sizes[i]};
        SandboxResult result =
            run(state, "copy", (SandboxRequest){.input = bytes, .extra_input = bytes});
        assert_int_equal(result.output.size, sizes[i]);
        assert_int_equal(strspn(result.output.data, "x"), sizes[i]);
        assert_int_equal(result.extra_output.size, sizes[i]);
    }
}

static void output_is_capped(void **state) {
    SandboxResult result = run(state, "flood", (SandboxRequest){.output_cap = 25});
    assert_int_equal(result.end, SANDBOX_OUTPUT_CAP);
    assert_string_equal(result.output.data, "0123456789012345678901234");
    result = run(state, "copy", (SandboxRequest){.input = {"full", 4}, .output_cap = 4});
    assert_int_equal(result.end, SANDBOX_EXITED);
}

static void memory_is_capped(void **state) {
    assert_int_equal(run(state, "allocate", (SandboxRequest){.address_space = 72 << 20}).status, 4);
}

static bool give_up(void *calls) {
    ++*(int *)calls;
    return false;
}

static void an_endless_program_is_stopped(void **state) {
    assert_int_equal(run(state, "spin", (SandboxRequest){.cpu_seconds = 1}).end, SANDBOX_CPU_LIMIT);
    assert_int_equal(run(state, "spin", (SandboxRequest){.wall_ms = 30}).end, SANDBOX_WALL_LIMIT);
    int calls = 0;
    SandboxRequest watched = {.wall_ms = 30, .keep_going = give_up, .context = &calls};
    assert_int_equal(run(state, "spin", watched).end, SANDBOX_ABANDONED);
    assert_int_equal(calls, 1);
}

static void an_image_cannot_be_changed(void **state) {
    (void)state;
    int image = load("copy");
    assert_int_equal(write(image, "x", 1), -1);
    assert_int_equal(errno, EPERM);
    close(image);
}

static void a_bad_image_is_a_failure_not_a_result(void **state) {
    SandboxFailure failure;
    SandboxResult result;
    SandboxRequest request = {.image = sandbox_load((SandboxBytes){"nonsense", 8}, &failure)};
    assert_false(sandbox_run(*state, &request, &result, &failure));
    assert_non_null(strstr(failure.text, "cannot execute a program"));
    close(request.image);
    assert_true(sandbox_self_test(*state, &failure));
}

static bool denied(long result) {
    return result == -1 && errno == EPERM;
}

/* The number of the first check that fails, or 0. */
static int try_confinement(void) {
    SandboxFailure failure;
    Sandbox *sandbox = sandbox_new(&failure);
    if (!sandbox || !sandbox_confine_caller(sandbox, &failure)) return 1;
    if (!denied(open(PROGRAMS "/copy.bin", O_RDONLY))) return 2;
    if (!denied(socket(AF_UNIX, SOCK_STREAM, 0))) return 3;
    if (!denied(kill(getpid(), 0))) return 4;
    if (!denied((long)mmap(NULL, 4096, PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) return 5;
    if (!denied(execl(PROGRAMS "/copy.bin", "copy", NULL))) return 6;
    return sandbox_self_test(sandbox, &failure) ? 0 : 7;
}

static void a_confined_caller_can_only_run_programs(void **state) {
    (void)state;
    pid_t child = fork();
    /* Before _exit(), AddressSanitizer would make a call that the filter refuses. */
    if (child == 0) syscall(SYS_exit_group, try_confinement());
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static int set_up(void **state) {
    SandboxFailure failure;
    *state = sandbox_new(&failure);
    return *state ? 0 : -1;
}

static int tear_down(void **state) {
    sandbox_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forbidden_calls_are_stopped),
        cmocka_unit_test(bytes_pass_through_every_channel),
        cmocka_unit_test(nothing_is_left_from_the_previous_program),
        cmocka_unit_test(output_is_capped),
        cmocka_unit_test(memory_is_capped),
        cmocka_unit_test(an_endless_program_is_stopped),
        cmocka_unit_test(an_image_cannot_be_changed),
        cmocka_unit_test(a_bad_image_is_a_failure_not_a_result),
        cmocka_unit_test(a_confined_caller_can_only_run_programs),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
