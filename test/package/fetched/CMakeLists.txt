# A game that fetches Hawser from REPOSITORY. scripts/slow/package.sh builds it.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

include(FetchContent)
FetchContent_Declare(hawser GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
FetchContent_MakeAvailable(hawser)

get_directory_property(parts DIRECTORY "${hawser_SOURCE_DIR}" SUBDIRECTORIES)
if(NOT parts STREQUAL "${hawser_SOURCE_DIR}/src")
    message(FATAL_ERROR "Hawser added more than its library: ${parts}")
endif()

add_executable(swing ../swing.c)
target_link_libraries(swing PRIVATE hawser::hawser)
