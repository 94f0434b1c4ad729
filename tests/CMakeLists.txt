find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

# Tests are checked by clang-tidy; the compiler's warnings are errors only in the source.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h fuzz/Parsers.cpp)
add_library(carom_test_support STATIC ${support})
target_link_libraries(carom_test_support PUBLIC carom_io Qt6::Test)
target_compile_definitions(carom_test_support PUBLIC
    CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CAROM_PROGRAM="$<TARGET_FILE:carom>"
    CAROM_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(carom_test_support PRIVATE <QtTest>)

# Every tests/<folder>/tst_<Unit>.cpp is a program of its own.
function(carom_tests folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    if(CAROM_LINT)
        # Never linked: clang-tidy reads all these tests as one file, in which each main() gets a name of its own.
        if(NOT TARGET ${support}_lint)
            add_library(${support}_lint OBJECT)
            target_link_libraries(${support}_lint PRIVATE ${support})
            target_compile_definitions(${support}_lint PRIVATE main=UNIQUE_MAIN)
            set_target_properties(${support}_lint PROPERTIES UNITY_BUILD_UNIQUE_ID UNIQUE_MAIN)
        endif()
        target_sources(${support}_lint PRIVATE ${sources})
        return()
    endif()
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
        target_link_libraries(${name} PRIVATE ${support} carom_resources carom_translations ${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${folder}/${name} COMMAND ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/ui/support/projector.json)
    endforeach()
endfunction()

foreach(folder scene physics text lesson io fuzz app project)
    carom_tests(${folder} carom_test_support)
endforeach()

file(GLOB ui_support CONFIGURE_DEPENDS ui/support/*.cpp ui/support/*.h)
add_library(carom_ui_test_support STATIC ${ui_support})
target_link_libraries(carom_ui_test_support PUBLIC carom_test_support carom_shell Qt6::Charts)
target_precompile_headers(carom_ui_test_support PRIVATE <QtWidgets> <QTest> <QSignalSpy>)
foreach(folder model ui)
    carom_tests(${folder} carom_ui_test_support)
endforeach()

add_subdirectory(bench)

# Only clang can link it; see scripts/fuzz.
add_executable(carom_fuzz EXCLUDE_FROM_ALL fuzz/Fuzzer.cpp fuzz/Parsers.cpp)
target_link_libraries(carom_fuzz PRIVATE carom_io)
target_link_options(carom_fuzz PRIVATE -fsanitize=fuzzer)
