#pragma once

#include <QDialog>

class QLineEdit;

namespace carom {

class Lab;
class SceneOpener;
class SceneSaver;

/// Asks for a name, and whether the work so far is that person's. No likeness of names could tell: Jan may follow Jana.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    enum class Occasion : std::uint8_t { Naming, Restart };

    /// True if the work goes on, under the name as it is typed. For another person, the lesson starts afresh once the
    /// work has been saved or kept for later.
    static bool askWhoIsThere(Occasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window);

private:
    NameDialog(Occasion occasion, const QString& name, QWidget* parent);

    QLineEdit* m_name;
    bool m_isSamePerson = false;
};

} // namespace carom
