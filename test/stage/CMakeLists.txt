if(NOT TARGET hawser_stage)
    return()
endif()

add_library(test_stage_rig STATIC rig.c)
target_compile_definitions(test_stage_rig PUBLIC SCENES="${PROJECT_SOURCE_DIR}/scenes/")
target_link_libraries(test_stage_rig PUBLIC test_support hawser_stage PkgConfig::JANSSON)
hawser_add_tests(stage test_stage_rig)
