file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "(serve|transfer).c$") # They need the package library.
add_library(service_cli OBJECT ${sources})
target_compile_definitions(service_cli PRIVATE PSEUDOGRADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(service_cli PUBLIC service_grader Threads::Threads PRIVATE PkgConfig::UTF8PROC)

target_link_libraries(service_cli PUBLIC service_queue)

if(TARGET compiler_backend)
    add_executable(pseudograde)
    target_link_libraries(pseudograde PRIVATE service_cli)
    set_target_properties(pseudograde PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
