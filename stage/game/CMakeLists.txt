include(GNUInstallDirs)
file(RELATIVE_PATH levels_from_program "${CMAKE_INSTALL_FULL_BINDIR}"
    "${CMAKE_INSTALL_FULL_DATADIR}/hawser/levels")

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(hawser_game STATIC ${sources})
target_link_libraries(hawser_game PUBLIC hawser_stage PRIVATE hawser_import PkgConfig::JANSSON)
set_property(SOURCE open.c PROPERTY COMPILE_DEFINITIONS
    LEVELS_FROM_PROGRAM="${levels_from_program}"
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
    INSTALLED_FOLDER="${CMAKE_INSTALL_FULL_DATADIR}/hawser")

if(HAWSER_INSTALL)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/levels" DESTINATION "${CMAKE_INSTALL_DATADIR}/hawser"
        FILES_MATCHING PATTERN "*.json" PATTERN "source" EXCLUDE)
endif()
