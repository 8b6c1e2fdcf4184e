file(GLOB sources CONFIGURE_DEPENDS *.c handlers/*.c)
add_library(service_api STATIC ${sources})
target_link_libraries(service_api PUBLIC service_http service_remote service_insight service_sheets
                      PRIVATE service_formats service_web PkgConfig::SODIUM)
