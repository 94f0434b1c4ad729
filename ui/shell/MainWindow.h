#pragma once

#include "core/model/Lab.h"
#include "core/model/Settings.h"
#include "ui/panels/ClockActions.h"
#include "ui/panels/EditActions.h"
#include "ui/shell/ArenaPane.h"
#include "ui/shell/FileActions.h"
#include "ui/shell/ViewActions.h"

#include <QMainWindow>

namespace carom {

/// Lays out the views of one lab.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Lab& lab, Settings& settings, Translation& translation);
    ~MainWindow() override;

    FileActions& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    QWidget* makeToolBar();
    void addMenus();
    QMenu* makeLanguageMenu();
    void showTitle();

    Lab& m_lab;
    Settings& m_settings;
    Translation& m_translation;
    ArenaPane* m_arena;
    ClockActions m_clock;
    EditActions m_edit;
    ViewActions m_view;
    FileActions m_files;
};

} // namespace carom
