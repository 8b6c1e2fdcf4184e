file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(pseudograde ${sources})
target_compile_definitions(pseudograde PRIVATE PSEUDOGRADE_VERSION="${PROJECT_VERSION}")
target_link_libraries(pseudograde PRIVATE service_api service_formats service_grader
                      Threads::Threads PkgConfig::UTF8PROC)
set_target_properties(pseudograde PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
