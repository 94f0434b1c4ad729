file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(carom ${sources})
target_link_libraries(carom PRIVATE carom_ui_shell carom_resources carom_translations)
target_compile_options(carom PRIVATE ${CAROM_WARNINGS})
target_compile_definitions(carom PRIVATE CAROM_VERSION="${PROJECT_VERSION}")
set_target_properties(carom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(Install.cmake)
