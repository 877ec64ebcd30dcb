if(TARGET hawser_stage AND EXISTS "${PROJECT_SOURCE_DIR}/src/world/world.c")
    add_subdirectory(cli)
endif()
