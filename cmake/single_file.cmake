# Writes the library as one C file and one header:
#
#     cmake -DFOLDER=my_game/hawser -P cmake/single_file.cmake
cmake_minimum_required(VERSION 3.21)
if(NOT FOLDER)
    message(FATAL_ERROR "Say where to write it: cmake -DFOLDER=PATH -P cmake/single_file.cmake")
endif()
get_filename_component(FOLDER "${FOLDER}" ABSOLUTE)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# Appends a file of `folder` to `whole`, after each header that it takes from there and that is not
# in `seen`.
function(append_source folder name)
    list(APPEND seen "${name}")
    file(READ "${root}/${folder}/${name}" text)
    string(REGEX MATCHALL "#include \"[^\"]+\"" lines "${text}")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE ".*\"(.+)\"" "\\1" header "${line}")
        if(NOT header MATCHES "^hawser/" AND NOT header IN_LIST seen)
            append_source("${folder}" "${header}")
        endif()
    endforeach()
    string(REGEX REPLACE "#include \"[^\"]+\"[^\n]*\n" "" text "${text}")
    string(APPEND whole "\n// ---- ${name}\n\n${text}")

    # A source file's macros end with it, as they do when it is compiled alone.
    if(name MATCHES "\\.c$")
        string(REGEX MATCHALL "#define [A-Za-z0-9_]+" macros "${text}")
        foreach(macro IN LISTS macros)
            string(REPLACE "#define" "#undef" macro "${macro}")
            string(APPEND whole "${macro}\n")
        endforeach()
    endif()
    set(whole "${whole}" PARENT_SCOPE)
    set(seen "${seen}" PARENT_SCOPE)
endfunction()

file(READ "${root}/LICENSE" licence)
set(whole "// Hawser in one file, made by cmake/single_file.cmake. Compile it as C.\n\n/*\n${licence}*/\n")
string(APPEND whole [[

// Fused multiply-add rounds differently. GCC ignores the standard pragma that forbids it.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

// Clang accepts an unused inline function only in a header, and the headers are part of this file.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wunused-function"
#endif

]])

string(APPEND whole "#include \"hawser.h\"\n")
set(seen "")
file(GLOB_RECURSE sources RELATIVE "${root}/src" "${root}/src/*.c")
foreach(source IN LISTS sources)
    append_source(src "${source}")
endforeach()
file(WRITE "${FOLDER}/hawser.c" "${whole}")

set(whole "// Hawser's headers in one, made by cmake/single_file.cmake.\n")
append_source(include/hawser hawser.h)
file(WRITE "${FOLDER}/hawser.h" "${whole}")
