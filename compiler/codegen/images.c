#include "compiler/codegen/images.h"

#define EMBED(name, file)                                                            \
    __asm__(".section .rodata\n.balign 16\n.global " #name ", " #name "_end\n" #name \
            ":\n.incbin \"" RUNTIME_IMAGES "/" file "\"\n" #name "_end:\n.previous")

EMBED(runtime_elf, "runtime.elf");
EMBED(runtime_inline, "inline.bc");
