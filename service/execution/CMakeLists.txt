file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(service_execution STATIC ${sources})
target_link_libraries(service_execution PUBLIC service_grading sandbox compiler_backend)
