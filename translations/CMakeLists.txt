# Carom's catalogues and Qt's own are built into the program, so that it speaks all languages wherever it is copied.
set(foreign de zh_CN)
set(catalogues)
foreach(language en ${foreign})
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/carom_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/carom_${language}.ts -qm ${catalogue}
        DEPENDS carom_${language}.ts)
    list(APPEND catalogues ${catalogue})
endforeach()

foreach(language ${foreign})
    find_file(QTBASE_CATALOGUE_${language} qtbase_${language}.qm REQUIRED NO_DEFAULT_PATH
        PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT6_INSTALL_TRANSLATIONS})
    configure_file(${QTBASE_CATALOGUE_${language}} qtbase_${language}.qm COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
endforeach()

add_library(carom_translations OBJECT)
target_link_libraries(carom_translations PRIVATE Qt6::Core)
qt_add_resources(carom_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# `cmake --build build --target update-translations` brings the catalogues in line with the source.
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -tr-function-alias tr+=LIVE_TR -I . app core ui)
list(TRANSFORM foreign REPLACE .+ translations/carom_\\0.ts OUTPUT_VARIABLE foreign_files)
add_custom_target(update-translations
    COMMAND ${lupdate} -ts ${foreign_files}
    COMMAND ${lupdate} -pluralonly -ts translations/carom_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
