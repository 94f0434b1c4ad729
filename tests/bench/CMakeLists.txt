# Benchmarks are built on request, by scripts/bench.
find_package(benchmark QUIET)
find_library(CHIPMUNK chipmunk)
if(benchmark_FOUND AND CHIPMUNK)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(carom_bench EXCLUDE_FROM_ALL ${sources} ../support/Drawings.cpp)
    target_link_libraries(carom_bench PRIVATE carom_ui_shell carom_resources carom_translations benchmark::benchmark_main ${CHIPMUNK})
endif()
