file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg lessons/*)
add_library(carom_resources OBJECT)
target_link_libraries(carom_resources PRIVATE Qt6::Core)
qt_add_resources(carom_resources resources PREFIX / FILES ${files})
