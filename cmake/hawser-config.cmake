# Gives hawser::hawser, which is static, and hawser::hawser_shared.
include("${CMAKE_CURRENT_LIST_DIR}/hawser-targets.cmake")
