#pragma once

#include "core/model/Document.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace carom {

/// Asks a student for a name and a finding, before the file is saved.
class HandInDialog : public QDialog {
    Q_OBJECT

public:
    /// `changeName` is for work that is somebody's already.
    HandInDialog(const Document& document, const std::function<void()>& changeName, QWidget* parent);

    StudentWork work() const;

private:
    const Document& m_document;
    QLineEdit* m_name;
    QPlainTextEdit* m_finding;
};

} // namespace carom
