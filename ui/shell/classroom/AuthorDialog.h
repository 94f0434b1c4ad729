#pragma once

#include <QDialog>

#include <optional>

class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace carom {

/// Asks whose answers are about to be saved. Enter goes on only with a name.
class AuthorDialog : public QDialog {
    Q_OBJECT

public:
    explicit AuthorDialog(QWidget* parent);

    /// For a teacher who has tried the questions. `replaced` is the file that this would write into unasked, if any.
    void offerLessonAlone(const QString& replaced);
    /// Nothing if the user cancels; empty for the lesson alone.
    std::optional<QString> askForName();

private:
    QLineEdit* m_name;
    QDialogButtonBox* m_buttons;
    QLabel* m_note;
    bool m_isLessonAlone = false;
};

} // namespace carom
