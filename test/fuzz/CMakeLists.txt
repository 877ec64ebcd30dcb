# One libFuzzer program for each fuzz_NAME.c. scripts/fuzz builds and runs them.
option(HAWSER_FUZZ "Build the libFuzzer targets" OFF)
add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}/")
if(NOT HAWSER_FUZZ)
    # Compiled all the same, so that they keep up with the API and the linter knows their flags.
    if(TARGET hawser_recording)
        file(GLOB sources CONFIGURE_DEPENDS *.c)
        add_library(fuzz_unlinked OBJECT ${sources})
        target_link_libraries(fuzz_unlinked PRIVATE test_support hawser_recording hawser_net PkgConfig::JANSSON)
    endif()
    return()
endif()
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang" OR NOT HAWSER_SANITIZE OR NOT TARGET PkgConfig::ENET)
    message(FATAL_ERROR "HAWSER_FUZZ needs clang, HAWSER_SANITIZE, and the libraries that matches need")
endif()

# Tracing the library's comparisons would cost much of the speed, and it has no number to be guessed.
target_compile_options(hawser_objects PRIVATE
    -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
foreach(target hawser_ode hawser_stage hawser_game hawser_recording hawser_net)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth)
endforeach()

function(add_fuzz_target name)
    add_executable(fuzz_${name} fuzz_${name}.c stopping.c)
    target_link_libraries(fuzz_${name} PRIVATE test_support ${ARGN})
    target_compile_definitions(fuzz_${name} PRIVATE _XOPEN_SOURCE=700)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_fuzz_target(calls)
add_fuzz_target(client hawser_net hawser_recording)
add_fuzz_target(mesh)
add_fuzz_target(message hawser_net)
add_fuzz_target(recording hawser_recording)
add_fuzz_target(scene hawser_game PkgConfig::JANSSON)
add_fuzz_target(server hawser_net hawser_recording)
add_fuzz_target(state)
target_sources(fuzz_scene PRIVATE mutate_json.c)
