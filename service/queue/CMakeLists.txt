file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(service_queue STATIC ${sources})
target_link_libraries(service_queue PUBLIC service_store service_grader)
