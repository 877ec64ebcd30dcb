# Builds the library and installs it with the Lua modules, as the one folder PREFIX/hawser.
cmake_minimum_required(VERSION 3.21)
project(hawser_lua LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
add_subdirectory(../.. library EXCLUDE_FROM_ALL)
set_target_properties(hawser_shared PROPERTIES EXCLUDE_FROM_ALL OFF)

# The name that hawser/library.lua looks for: one file, with no version and no links.
if(WIN32)
    set(file hawser.dll)
else()
    set(file "libhawser${CMAKE_SHARED_LIBRARY_SUFFIX}")
endif()
install(PROGRAMS $<TARGET_FILE:hawser_shared> DESTINATION hawser RENAME ${file})
install(DIRECTORY hawser DESTINATION . FILES_MATCHING PATTERN "*.lua")
install(FILES ../../LICENSE DESTINATION hawser)
