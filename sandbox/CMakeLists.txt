pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)

# add_bare_program(NAME SOURCE) builds a static executable that has no C library.
function(add_bare_program name source)
    add_custom_command(
        OUTPUT ${name}
        COMMAND ${CMAKE_C_COMPILER} ${WARNING_FLAGS} -O1 -s -static -nostdlib -ffreestanding
                -fno-stack-protector -fno-pie -D_GNU_SOURCE -I${PROJECT_SOURCE_DIR}
                -o ${name} ${CMAKE_CURRENT_SOURCE_DIR}/${source}
        DEPENDS ${source} ${PROJECT_SOURCE_DIR}/sandbox/probe/bare.h)
endfunction()

add_bare_program(probe.bin probe/probe.c)
set_source_files_properties(self_test.c PROPERTIES
    OBJECT_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/probe.bin
    COMPILE_DEFINITIONS PROBE_PATH="${CMAKE_CURRENT_BINARY_DIR}/probe.bin")

add_library(sandbox STATIC channel.c filter.c image.c launch.c sandbox.c self_test.c)
target_link_libraries(sandbox PRIVATE PkgConfig::SECCOMP)
