if(PKG_CONFIG_FOUND AND UNIX)
    pkg_check_modules(IMPORTERS QUIET IMPORTED_TARGET assimp glu jansson)
endif()

if(IMPORTERS_FOUND)
    add_library(hawser_import STATIC
        mesh_file.c allowance.c flatten.c format.c gltf.c obj.c ply.c polygon.c pose.c problem.c
        reader.c source.c stl.c)
    target_compile_definitions(hawser_import
        PRIVATE _POSIX_C_SOURCE=200809L
        PUBLIC HAWSER_HAS_ASSIMP)
    target_link_libraries(hawser_import PRIVATE hawser PkgConfig::IMPORTERS m)
else()
    message(STATUS "Leaving out mesh files: they need assimp, GLU, jansson and a POSIX system")
    add_library(hawser_import STATIC without_assimp.c)
endif()
target_include_directories(hawser_import PUBLIC ..)
