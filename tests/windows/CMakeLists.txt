# The layers that need no Qt, built for Windows by scripts/try-windows. A program that prints collisions stands in for
# Carom, with Carom's own resources and installer.
cmake_minimum_required(VERSION 3.22)
project(Carom VERSION 0.1.0 LANGUAGES CXX)

get_filename_component(top ../.. ABSOLUTE)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_options(-O2 -ffp-contract=off -Wall -Wextra -Werror)
add_link_options(-static)
# Only Boost is wanted from the system's headers.
find_path(BOOST_HEADERS boost/numeric/odeint.hpp REQUIRED)
file(CREATE_LINK ${BOOST_HEADERS}/boost ${PROJECT_BINARY_DIR}/boost SYMBOLIC)
include_directories(${top})
include_directories(SYSTEM ${PROJECT_BINARY_DIR})

add_library(collisions OBJECT Collisions.cpp ${top}/app/Terminal.cpp)
set(program_parts collisions)
foreach(layer scene physics exact stepped forces track timeline)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${top}/core/${layer}/*.cpp)
    add_library(${layer} OBJECT ${sources})
    list(APPEND program_parts ${layer})
endforeach()
add_executable(carom)
target_link_libraries(carom PRIVATE ${program_parts})

include(GNUInstallDirs)
set(desktop ${top}/resources/desktop)
include(${top}/app/Windows.cmake)
include(CPack)
