# The target package_source makes hawser-VERSION.tar.gz from the files as they are, committed or not.
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "hawser-${PROJECT_VERSION}")

# CPack matches these against whole paths.
set(special "([][+.*?()^$|\\])")
string(REGEX REPLACE "${special}" "\\\\\\1" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "${special}" "\\\\\\1" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES
    "^${source_pattern}/(.*/)?(\\.git|\\.cache|node_modules|dist|__pycache__|_CPack_Packages)(/|$)"
    "^${source_pattern}/(.*/)?build[^/]*/")
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    list(APPEND CPACK_SOURCE_IGNORE_FILES "^${binary_pattern}/")
endif()
include(CPack)
