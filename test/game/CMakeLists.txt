if(NOT TARGET hawser_game)
    return()
endif()

add_library(test_game_play STATIC play.c)
target_compile_definitions(test_game_play PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}/")
target_link_libraries(test_game_play PUBLIC test_support hawser_game hawser_import PkgConfig::JANSSON)
hawser_add_tests(game test_game_play)

find_package(Python3 QUIET COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME game/levels_match_their_source
        COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/levels/source/make.py" --check)
endif()
