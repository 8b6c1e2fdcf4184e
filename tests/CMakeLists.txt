pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# add_unit_test(NAME LIBRARY...) builds NAME.c as build/unit/NAME, where tests/run finds it.
function(add_unit_test name)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE PkgConfig::CMOCKA ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt unit/*/CMakeLists.txt)
foreach(suite ${suites})
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
