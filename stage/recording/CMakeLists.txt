file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hawser_recording STATIC ${sources})
target_link_libraries(hawser_recording PUBLIC hawser_game)
