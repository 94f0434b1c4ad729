#pragma once

#include "core/model/Lab.h"
#include "core/model/Settings.h"

#include <QAction>
#include <QMainWindow>

namespace carom {

/// How the window looks: theme, text size, digits, and presentation mode with its blank screen.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(Settings& settings, const Lab& lab, QMainWindow* window);

    bool isOn() const { return m_on; }
    void setOn(bool on);
    bool showsEditor() const { return !m_on || m_editor->isChecked(); }
    bool isBlank() const { return m_blank->isVisible(); }
    void setBlank(bool blank);

    QAction* toggle() const { return m_toggle; }
    QAction* editor() const { return m_editor; }
    /// For a menu; null stands for a separator.
    const QList<QAction*>& menuActions() const { return m_menuActions; }

signals:
    /// The mode was entered or left, or the editor was called or sent away.
    void layoutChanged();

private:
    QMenu* makeDigitsMenu();
    void applyLook();
    void scaleText(int steps);

    Settings& m_settings;
    const Lab& m_lab;
    QMainWindow* m_window;
    QWidget* m_blank;
    QAction* m_toggle;
    QAction* m_editor;
    QList<QAction*> m_menuActions;
    QByteArray m_geometryBefore;

    bool m_on = false;
    bool m_lessonLeads = false;
};

} // namespace carom
