# A game that finds an installed Hawser. scripts/slow/package.sh builds it.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(hawser 0.1 REQUIRED)

add_executable(swing ../swing.c)
target_link_libraries(swing PRIVATE hawser::hawser)
add_executable(swing_shared ../swing.c)
target_link_libraries(swing_shared PRIVATE hawser::hawser_shared)
