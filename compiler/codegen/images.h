/* The built runtime, as part of this executable. */
#pragma once

extern const char runtime_elf[], runtime_elf_end[];
extern const char runtime_inline[], runtime_inline_end[];
