file(GLOB scenes CONFIGURE_DEPENDS scenes/*.c)
add_library(test_bits STATIC parts.c play.c report.c ${scenes})
target_link_libraries(test_bits PUBLIC hawser)

# scripts/slow/same-bits.sh compares this program's output between platforms. Here it only shows
# that each scene still does what it is there for.
add_executable(test_bits_scenes main.c)
target_link_libraries(test_bits_scenes PRIVATE test_bits)
set_target_properties(test_bits_scenes PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
add_test(NAME bits/scenes COMMAND test_bits_scenes)
set_tests_properties(bits/scenes PROPERTIES FAIL_REGULAR_EXPRESSION FAILED)
