set(prefix carom)

carom_layer(scene)
carom_layer(physics carom_scene)
carom_layer(exact carom_physics)
carom_layer(stepped carom_physics)
carom_layer(forces carom_physics)
carom_layer(track carom_exact carom_forces)
carom_layer(timeline carom_stepped carom_track)
carom_layer(text carom_timeline Qt6::Core)
carom_layer(study carom_text)
carom_layer(task carom_study)
carom_layer(lesson carom_task)
carom_layer(io carom_lesson)
carom_layer(model carom_io Qt6::Gui)
carom_moc(model)

target_include_directories(carom_forces SYSTEM PRIVATE ${BOOST_HEADERS})
target_include_directories(carom_task SYSTEM PRIVATE ${EIGEN_HEADERS})

carom_optimise(carom_forces -O3 -fno-math-errno)
carom_optimise(carom_track -O2 -fno-math-errno)
carom_optimise(carom_exact -O3 -fno-math-errno)
carom_optimise(carom_task -O2)
foreach(layer text study lesson io model)
    carom_optimise(carom_${layer} -O1)
endforeach()
# Every layer from here on reads the Run, so a change to its headers recompiles them all anyway.
carom_precompile(carom_text PRIVATE
    <QCoreApplication> <QLocale> <QMap> <QRegularExpression> <cmath> <map> <ranges> <set> <span>
    ${PROJECT_SOURCE_DIR}/core/timeline/Run.h)
foreach(layer study task lesson io model)
    carom_precompile(carom_${layer} REUSE_FROM carom_text)
endforeach()
