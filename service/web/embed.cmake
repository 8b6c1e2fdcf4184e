# Writes OUTPUT, the C table of assets.h, in which each of NAMES holds the file at that place in PATHS.
set(type_of.css "text/css; charset=utf-8")
set(type_of.html "text/html; charset=utf-8")
set(type_of.js "text/javascript; charset=utf-8")
set(type_of.svg "image/svg+xml")
set(type_of.txt "text/plain; charset=utf-8")

set(code "#include \"service/web/assets.h\"\n")
foreach(name path IN ZIP_LISTS NAMES PATHS)
    string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
    get_filename_component(suffix ${name} LAST_EXT)
    file(SIZE ${path} size)
    file(SHA1 ${path} hash)
    string(APPEND code
        "__asm__(\".pushsection .rodata\\n${symbol}: .incbin \\\"${path}\\\"\\n.popsection\");\n"
        "extern const char ${symbol}[] __attribute__((visibility(\"hidden\")));\n")
    string(APPEND rows
        "    {\"${name}\", \"${type_of${suffix}}\", \"\\\"${hash}\\\"\", {${symbol}, ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "${code}const Asset assets[] = {\n${rows}    {0},\n};\n")
