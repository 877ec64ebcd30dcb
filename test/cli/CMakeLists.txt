if(NOT TARGET hawser_cli)
    return()
endif()

add_library(test_cli_program STATIC program.c)
add_dependencies(test_cli_program hawser_cli)
target_compile_definitions(test_cli_program PUBLIC PROGRAM="$<TARGET_FILE:hawser_cli>")
target_link_libraries(test_cli_program PUBLIC test_support hawser_stage PkgConfig::JANSSON PkgConfig::STB)
hawser_add_tests(cli test_cli_program)
