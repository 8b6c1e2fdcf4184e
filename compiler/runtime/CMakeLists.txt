# The runtime is built three ways: as a static executable on musl, which every program starts
# from; as bitcode of its fast paths, for inlining; and as a library of its value code alone, with
# which the checker works out constants.
find_program(MUSL_GCC musl-gcc REQUIRED)
find_program(CLANG clang-19 REQUIRED)

file(GLOB value_sources CONFIGURE_DEPENDS inline.c values/*.c)
file(GLOB process_sources CONFIGURE_DEPENDS process/*.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h *.def)

add_library(runtime_values STATIC ${value_sources})
target_compile_definitions(runtime_values PUBLIC RT_HOSTED)
target_link_libraries(runtime_values PUBLIC m)

# Never built. It tells clang-tidy and editors how to read these files.
add_library(runtime_process OBJECT EXCLUDE_FROM_ALL ${process_sources})

set(RUNTIME_FLAGS -std=gnu17 -O2 -fno-pie -fno-stack-protector -fno-asynchronous-unwind-tables
    -fcf-protection=none -ffp-contract=off -D_GNU_SOURCE -I${PROJECT_SOURCE_DIR} ${WARNING_FLAGS})

foreach(source ${value_sources} ${process_sources})
    get_filename_component(name ${source} NAME)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${source} ${headers}
        COMMAND ${MUSL_GCC} ${RUNTIME_FLAGS} -fdata-sections -c ${source} -o ${object})
    list(APPEND objects ${object})
endforeach()

# What a test needs to link a runtime of its own.
set(RUNTIME_LINK ${MUSL_GCC} ${RUNTIME_FLAGS} -static -no-pie -Wl,--build-id=none,--strip-debug,-x
    -Wl,-u,memcpy,-u,memmove,-u,memset -T ${CMAKE_CURRENT_SOURCE_DIR}/runtime.ld ${objects}
    CACHE INTERNAL "")

add_custom_command(OUTPUT runtime.elf DEPENDS ${objects} runtime.ld
    COMMAND ${RUNTIME_LINK} -o runtime.elf)
add_custom_command(OUTPUT inline.bc DEPENDS inline.c ${headers}
    COMMAND ${CLANG} ${RUNTIME_FLAGS} -DRT_BITCODE -fno-slp-vectorize -emit-llvm -c
            ${CMAKE_CURRENT_SOURCE_DIR}/inline.c -o inline.bc)
add_custom_target(runtime_images DEPENDS runtime.elf inline.bc)
