set(prefix carom_ui)

carom_layer(drawing carom_model Qt6::Widgets Qt6::Svg)
carom_layer(widgets carom_ui_drawing)
foreach(view arena charts editors lesson results playback)
    carom_layer(${view} carom_ui_widgets)
endforeach()
target_link_libraries(carom_ui_charts PRIVATE Qt6::Charts)
carom_layer(task carom_ui_results)
carom_layer(trials carom_ui_charts)
target_link_libraries(carom_ui_trials PRIVATE Qt6::Charts)
carom_layer(measure carom_ui_charts)
target_link_libraries(carom_ui_measure PRIVATE Qt6::Charts)
carom_layer(print carom_ui_arena carom_ui_charts carom_ui_results)
target_link_libraries(carom_ui_print PRIVATE Qt6::Charts)
carom_layer(shell carom_ui_print carom_ui_task carom_ui_trials carom_ui_measure carom_ui_editors carom_ui_lesson carom_ui_playback)
target_link_libraries(carom_ui_shell PRIVATE Qt6::Charts)
carom_moc(widgets arena charts editors lesson results playback task trials measure shell)

# Only the arena has loops of its own that take time. The others wait for the user, or for Qt.
foreach(layer drawing widgets charts editors lesson results playback task print trials measure shell)
    carom_optimise(carom_ui_${layer} -Og)
endforeach()
# Every view reads the Lab, so a change to its headers recompiles them all anyway.
carom_precompile(carom_ui_drawing PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDialogButtonBox> <QKeyEvent> <QLabel> <QLineEdit>
    <QMenu> <QPainter> <QPainterPath> <QPushButton> <QRegularExpression> <QScreen> <QScrollArea> <QStyledItemDelegate>
    <QTableView> <QToolButton> ${PROJECT_SOURCE_DIR}/core/model/Lab.h)
foreach(layer widgets charts editors lesson results playback task print trials measure shell)
    carom_precompile(carom_ui_${layer} REUSE_FROM carom_ui_drawing)
endforeach()
