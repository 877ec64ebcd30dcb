if(NOT TARGET hawser_cli OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
get_target_property(definitions hawser_import INTERFACE_COMPILE_DEFINITIONS)
# The system's Python has the system's packages, and need not be the first on the path.
foreach(python /usr/bin/python3 python3)
    execute_process(COMMAND ${python} -c "from jsonschema import Draft202012Validator"
        RESULT_VARIABLE lacking OUTPUT_QUIET ERROR_QUIET)
    if(lacking EQUAL 0)
        set(validating_python ${python})
        break()
    endif()
endforeach()
if(NOT validating_python OR NOT "HAWSER_HAS_ASSIMP" IN_LIST definitions)
    message(STATUS "Leaving out the tests of the schema: they need assimp and Python's jsonschema")
    return()
endif()

add_executable(test_schema_probe probe.c)
target_link_libraries(test_schema_probe PRIVATE hawser_game PkgConfig::JANSSON)
foreach(function check_keys number whole switch choice)
    target_link_options(test_schema_probe PRIVATE LINKER:--wrap=node_${function})
endforeach()
set_target_properties(test_schema_probe PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
add_test(NAME schema/agreement
    COMMAND ${validating_python} "${CMAKE_CURRENT_SOURCE_DIR}/test_agreement.py"
        $<TARGET_FILE:test_schema_probe> $<TARGET_FILE:hawser_cli>)
