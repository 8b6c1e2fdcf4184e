file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(service_insight STATIC ${sources})
target_link_libraries(service_insight PUBLIC service_store PRIVATE compiler_syntax)
