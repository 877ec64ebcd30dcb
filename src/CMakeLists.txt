file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(hawser_objects OBJECT ${sources})
target_include_directories(hawser_objects PRIVATE . ../include)
set_target_properties(hawser_objects PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    C_VISIBILITY_PRESET hidden)

add_library(hawser STATIC $<TARGET_OBJECTS:hawser_objects>)
if(WIN32)
    # A DLL marks its exports when compiling, so it cannot share the static library's objects.
    add_library(hawser_shared SHARED ${sources})
    target_include_directories(hawser_shared PRIVATE .)
    target_compile_definitions(hawser_shared PRIVATE HAWSER_EXPORTS)
    set_target_properties(hawser_shared PROPERTIES ARCHIVE_OUTPUT_NAME hawser_shared)
else()
    add_library(hawser_shared SHARED $<TARGET_OBJECTS:hawser_objects>)
endif()
set_target_properties(hawser_shared PROPERTIES
    OUTPUT_NAME hawser
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})

foreach(library hawser hawser_shared)
    target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    add_library(hawser::${library} ALIAS ${library})
endforeach()
