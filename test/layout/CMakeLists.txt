if(UNIX)
    add_test(NAME layout/includes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test_includes.sh")
endif()
