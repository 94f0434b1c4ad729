cmake_minimum_required(VERSION 3.22)
project(Carom VERSION 0.1.0 DESCRIPTION "A collision lab for the classroom" LANGUAGES CXX)

option(CAROM_WARNINGS_AS_ERRORS "Treat compiler warnings in the source as errors" OFF)
option(CAROM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(CAROM_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc reads only sources, so it need not wait for other libraries.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # Nor need one library wait for another.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of the compiler's time goes into Qt's headers, so each folder is compiled as one unit.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg LinguistTools)
# Only headers are used, so any copy of them will do.
find_path(BOOST_HEADERS boost/numeric/odeint.hpp REQUIRED)
find_path(EIGEN_HEADERS Eigen/Cholesky PATH_SUFFIXES eigen3 REQUIRED)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # In depend mode a file that is not in the cache is preprocessed once, not twice.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/utf-8 /fp:precise)
    set(CAROM_WARNINGS /W4)
else()
    # Fused multiply-adds would make results differ between processors.
    add_compile_options(-ffp-contract=off)
    set(CAROM_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor -Woverloaded-virtual)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CAROM_LINT)
    # By default GCC collects its garbage from 128 MB on, which takes a tenth of its time for a unit of this size.
    add_compile_options(--param=ggc-min-heapsize=524288)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(CAROM_WARNINGS_AS_ERRORS)
    list(APPEND CAROM_WARNINGS $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()
if(CAROM_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# A layer with its subfolders is one library, carom_<folder> or carom_ui_<folder>, that links only the layers below it.
function(carom_layer folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${prefix}_${folder} STATIC ${sources})
    target_link_libraries(${prefix}_${folder} PUBLIC ${ARGN})
    target_compile_options(${prefix}_${folder} PRIVATE ${CAROM_WARNINGS})
endfunction()

# Unlike AUTOMOC, this spares moc Qt's own headers, and its output joins the folder's unit.
function(carom_moc)
    if(CAROM_LINT)
        return() # That output is not ours to lint.
    endif()
    foreach(folder ${ARGN})
        file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${folder}/*.h)
        set(generated)
        qt_wrap_cpp(generated ${headers} OPTIONS --no-notes)
        target_sources(${prefix}_${folder} PRIVATE ${generated})
    endforeach()
endfunction()

# Sets a target's optimisation level in release builds: each step up costs compile time.
function(carom_optimise target)
    target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:${ARGN}>")
endfunction()

# Libraries of one optimisation level share a precompiled header. Without it, the preset "dev" shows a missing include.
function(carom_precompile target)
    if(CMAKE_UNITY_BUILD AND NOT CAROM_LINT)
        target_precompile_headers(${target} ${ARGN})
    endif()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(resources)
add_subdirectory(app)

if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
