if(NOT TARGET hawser_recording)
    return()
endif()

# The scenes of test/bits have a `scene` of their own, so only their report is seen from here.
add_library(test_stored_parts STATIC sample_world.c mesh_world.c)
target_link_libraries(test_stored_parts PUBLIC test_bits test_support hawser_recording)
foreach(name make_samples test_samples)
    add_executable(stored_${name} ${name}.c)
    target_link_libraries(stored_${name} PRIVATE test_stored_parts)
    set_target_properties(stored_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
endforeach()
target_compile_definitions(stored_make_samples PRIVATE SCENE="${CMAKE_CURRENT_SOURCE_DIR}/scene.json")

# Samples made by this very build show that the next to be stored will be good ones.
set(fresh "${CMAKE_CURRENT_BINARY_DIR}/fresh")
add_test(NAME stored/clear_fresh COMMAND "${CMAKE_COMMAND}" -E rm -rf "${fresh}")
add_test(NAME stored/make_fresh COMMAND stored_make_samples "${fresh}")
add_test(NAME stored/fresh_samples COMMAND stored_test_samples "${fresh}")
set_tests_properties(stored/clear_fresh PROPERTIES FIXTURES_SETUP no_samples)
set_tests_properties(stored/make_fresh PROPERTIES FIXTURES_REQUIRED no_samples FIXTURES_SETUP samples)
set_tests_properties(stored/fresh_samples PROPERTIES FIXTURES_REQUIRED samples)

add_test(NAME stored/samples COMMAND stored_test_samples "${CMAKE_CURRENT_SOURCE_DIR}/samples")
