if(NOT TARGET test_cli_program)
    return()
endif()

add_library(test_recording_take STATIC take.c)
target_link_libraries(test_recording_take PUBLIC test_cli_program hawser_recording)
hawser_add_tests(recording test_recording_take)
