#pragma once

#include "core/model/Lab.h"

#include <QWidget>

class QAbstractButton;
class QLineEdit;

namespace carom {

/// The name under which a student's answers are saved, and a button to save them. Once work is begun, the name cannot
/// be typed over: a click or a key on it calls `changeName`.
class StudentBar : public QWidget {
    Q_OBJECT

public:
    StudentBar(Lab& lab, const std::function<void()>& save, std::function<void()> changeName);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Document& m_document;
    std::function<void()> m_changeName;
    QLineEdit* m_name;
    QAbstractButton* m_save;
    bool m_isTyping = false; ///< A name's first letter must not lock out the second.
};

} // namespace carom
