#pragma once

#include "core/text/Language.h"
#include "ui/print/Worksheet.h"

#include <QDialog>

namespace carom {

/// Asks which worksheet is wanted.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(const LessonPointer& lesson, QWidget* parent);

    Language language() const { return m_language; }
    const WorksheetOptions& options() const { return m_options; }

private:
    Language m_language = currentLanguage();
    WorksheetOptions m_options{true, 1};
};

} // namespace carom
