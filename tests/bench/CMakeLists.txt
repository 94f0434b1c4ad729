# Benchmarks are built on request, by scripts/bench.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(carom_bench EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(carom_bench PRIVATE carom_test_support benchmark::benchmark_main)
endif()
