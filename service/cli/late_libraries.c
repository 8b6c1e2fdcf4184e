#include "service/cli/late_libraries.h"

#include <dlfcn.h>

#define LATE(library, name)                                                   \
    __attribute__((used)) static void *address_of_##name;                     \
    __asm__(".pushsection .text; .globl " #name "; .hidden " #name "; " #name \
            ": jmp *address_of_" #name "(%rip); .popsection");
#include "service/cli/late_libraries.def"
#undef LATE

static const struct {
    const char *library, *name;
    void **address;
} functions[] = {
#define LATE(library, name) {library##_SONAME, #name, &address_of_##name},
#include "service/cli/late_libraries.def"
#undef LATE
};

Error late_libraries_load(Refusal *why) {
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        void *library = dlopen(functions[i].library, RTLD_LAZY);
        if (!library || !(*functions[i].address = dlsym(library, functions[i].name)))
            return refuse(why, ERR_INTERNAL, "cannot load a library: %s", dlerror());
    }
    return OK;
}
