#include "compiler/codegen/audit.h"
#include "compiler/codegen/images.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static bool build(Backend *backend, const char *source, Tier tier, Artifact *executable) {
    Compilation *compilation =
        compilation_new(&(CompileRequest){.parts = {{source, strlen(source)}}});
    bool ok = backend_build(backend, compilation, (BuildOptions){.tier = tier}, executable);
    compilation_free(compilation);
    return ok;
}

static void a_symbol_that_the_runtime_lacks_is_an_error(void **state) {
    (void)state;
    size_t size = (size_t)(runtime_elf_end - runtime_elf);
    char *damaged = test_malloc(size);
    memcpy(damaged, runtime_elf, size);
    char *name = memmem(damaged, size, "rt_write_line", sizeof "rt_write_line");
    assert_non_null(name);
    name[0] = 'x';
    Backend *backend = backend_new();
    backend_audit_with(backend, damaged);
    assert_false(build(backend, "OUTPUT 1", TIER_FAST, &(Artifact){0}));
    assert_string_equal(backend_failure(backend), "cannot link: the runtime has no rt_write_line");
    backend_free(backend);
    test_free(damaged);
}

static void one_program_leaves_nothing_for_the_next(void **state) {
    (void)state;
    const char *source = "INPUT N\nFOR I <- 1 TO N\nOUTPUT \"Line \" & I\nNEXT I";
    Backend *backend = backend_new();
    for (Tier tier = TIER_FAST; tier <= TIER_OPTIMISED; tier++) {
        Artifact first, other, again;
        assert_true(build(backend, source, tier, &first));
        assert_false(build(backend, "OUTPUT Unknown", tier, &other));
        assert_true(build(backend, "OUTPUT 2.5", tier, &other));
        assert_true(build(backend, source, tier, &again));
        assert_int_equal(first.size, again.size);
        assert_memory_equal(first.bytes, again.bytes, first.size);
        free(first.bytes);
        free(other.bytes);
        free(again.bytes);
    }
    backend_free(backend);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_symbol_that_the_runtime_lacks_is_an_error),
        cmocka_unit_test(one_program_leaves_nothing_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
