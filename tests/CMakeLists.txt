find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests are checked by clang-tidy; the compiler's warnings are errors only in the source.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h fuzz/Parsers.cpp)
add_library(carom_test_support STATIC ${support})
target_link_libraries(carom_test_support PUBLIC carom_io Qt6::Test)
target_compile_definitions(carom_test_support PUBLIC
    CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CAROM_PROGRAM="$<TARGET_FILE:carom>"
    CAROM_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
carom_optimise(carom_test_support -O1)

# The tests find it by a relative name, since Qt splits its platform's options at a colon, also that of C:.
configure_file(ui/support/projector.json projector.json COPYONLY)

# AUTOMOC would read Qt's headers for each suite. Of those, moc only needs to know which system's tests exist.
set(system_macros $<$<BOOL:${UNIX}>:-DQ_OS_UNIX> $<$<PLATFORM_ID:Linux>:-DQ_OS_LINUX>
    $<$<PLATFORM_ID:Darwin>:-DQ_OS_MACOS> $<$<PLATFORM_ID:Windows>:-DQ_OS_WIN>)

# One program holds the suites of several folders. CTest runs each tst_<Suite>.cpp in a process of its own.
function(carom_tests program)
    add_executable(${program})
    target_link_libraries(${program} PRIVATE carom_test_support carom_resources carom_translations)
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    carom_optimise(${program} -O0)
    foreach(folder ${ARGN})
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/tst_*.cpp)
        target_sources(${program} PRIVATE ${sources})
        foreach(source ${sources})
            string(REGEX MATCH "^(.*)/tst_(.*)\\.cpp$" _ ${source})
            set(suite ${CMAKE_MATCH_2})
            set(test ${CMAKE_MATCH_1}/${suite})
            add_custom_command(OUTPUT tst_${suite}.moc DEPENDS ${source} VERBATIM COMMAND_EXPAND_LISTS
                COMMAND Qt6::moc -i ${system_macros} ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o tst_${suite}.moc)
            target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tst_${suite}.moc)
            add_test(NAME ${test} COMMAND ${program} ${suite})
            set_tests_properties(${test} PROPERTIES TIMEOUT 600
                ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=projector.json)
        endforeach()
    endforeach()
endfunction()

carom_tests(carom_core_tests core fuzz app project)
target_sources(carom_core_tests PRIVATE CoreTests.cpp)
target_link_libraries(carom_core_tests PRIVATE carom_model)
target_include_directories(carom_core_tests SYSTEM PRIVATE ${EIGEN_HEADERS})

carom_tests(carom_ui_tests ui)
file(GLOB ui_support CONFIGURE_DEPENDS ui/support/*.cpp ui/support/*.h)
target_sources(carom_ui_tests PRIVATE UiTests.cpp ${ui_support})
target_link_libraries(carom_ui_tests PRIVATE carom_ui_shell Qt6::Charts)

if(UNIX)
    add_subdirectory(bench)
endif()

# The Linux side of scripts/try-windows.
add_executable(carom_collisions EXCLUDE_FROM_ALL windows/Collisions.cpp ../app/Terminal.cpp)
target_link_libraries(carom_collisions PRIVATE carom_timeline)

# Only clang can link it; see scripts/fuzz.
add_executable(carom_fuzz EXCLUDE_FROM_ALL fuzz/Fuzzer.cpp fuzz/Parsers.cpp)
target_link_libraries(carom_fuzz PRIVATE carom_io carom_resources)
target_link_options(carom_fuzz PRIVATE -fsanitize=fuzzer)
