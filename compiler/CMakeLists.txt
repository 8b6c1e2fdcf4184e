pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB syntax_sources CONFIGURE_DEPENDS support/*.c syntax/*.c outline.c)
add_library(compiler_syntax STATIC ${syntax_sources})
target_link_libraries(compiler_syntax PUBLIC PkgConfig::UTF8PROC m)
add_subdirectory(runtime)
