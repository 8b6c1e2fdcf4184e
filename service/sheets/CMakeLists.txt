find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(service_sheets STATIC ${sources})
target_link_libraries(service_sheets PUBLIC service_insight PRIVATE ${CSV_LIBRARY} PkgConfig::UTF8PROC)
