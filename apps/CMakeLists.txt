if(NOT TARGET hawser_stage)
    return()
endif()

# The sandbox is C++, so the program that it is part of links as C++ too.
include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
endif()

add_subdirectory(sandbox)
add_subdirectory(cli)
