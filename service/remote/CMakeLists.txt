pkg_check_modules(NATS REQUIRED IMPORTED_TARGET libnats)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(service_remote STATIC ${sources})
target_link_libraries(service_remote PUBLIC service_queue PRIVATE PkgConfig::NATS PkgConfig::SODIUM)
