if(TARGET hawser_import)
    hawser_add_tests(riders hawser_import)
endif()
