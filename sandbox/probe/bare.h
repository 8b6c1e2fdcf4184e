/* Enough to write a tiny x86-64 program with no C library: define bare_main(). */
#pragma once

#include <sys/syscall.h>

static inline long call6(long number, long a, long b, long c, long d, long e, long f) {
    register long r10 __asm__("r10") = d;
    register long r8 __asm__("r8") = e;
    register long r9 __asm__("r9") = f;
    long result;
    __asm__ volatile("syscall"
                     : "=a"(result)
                     : "a"(number), "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                     : "rcx", "r11", "memory");
    return result;
}

static inline long call3(long number, long a, long b, long c) {
    return call6(number, a, b, c, 0, 0, 0);
}

static int bare_main(void);

void _start(void);
__attribute__((force_align_arg_pointer)) void _start(void) {
    call3(SYS_exit_group, bare_main(), 0, 0);
}
