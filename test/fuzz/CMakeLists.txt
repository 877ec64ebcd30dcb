# One libFuzzer program for each fuzz_NAME.c. They need clang, and are built only on request:
#   CC=clang cmake -B build-fuzz -DHAWSER_FUZZ=ON -DHAWSER_SANITIZE=ON -DHAWSER_BUILD_APPS=OFF
#   cmake --build build-fuzz --target fuzz_calls && build-fuzz/bin/fuzz_calls -max_total_time=600
option(HAWSER_FUZZ "Build the libFuzzer targets" OFF)
if(NOT HAWSER_FUZZ)
    return()
endif()
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "HAWSER_FUZZ needs clang")
endif()

# A copy of the library that reports its coverage. Tracing comparisons as well would cost much of
# the speed, and no input holds a number to be guessed.
get_target_property(library_sources hawser_objects SOURCES)
add_library(hawser_fuzzed OBJECT ${library_sources})
target_include_directories(hawser_fuzzed PUBLIC ../../src ../../include)
target_compile_options(hawser_fuzzed PUBLIC
    -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
target_link_options(hawser_fuzzed PUBLIC -fsanitize=fuzzer)

file(GLOB files CONFIGURE_DEPENDS fuzz_*.c)
foreach(file IN LISTS files)
    get_filename_component(name "${file}" NAME_WE)
    add_executable(${name} "${file}")
    target_link_libraries(${name} PRIVATE hawser_fuzzed test_support)
endforeach()
