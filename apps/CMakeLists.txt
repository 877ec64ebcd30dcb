if(TARGET hawser_stage)
    add_subdirectory(cli)
endif()
