find_package(Threads)
if(CMAKE_USE_PTHREADS_INIT)
    hawser_add_tests(threads Threads::Threads)
endif()
