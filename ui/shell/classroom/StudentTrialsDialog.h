#pragma once

#include "core/io/LoadedScene.h"
#include "core/model/Lab.h"

#include <QDialog>

namespace carom {

/// A student's finding, trials and plot, in a lab of their own, so that the teacher's scene stays as it is. It is
/// accepted to go on to the next student.
class StudentTrialsDialog : public QDialog {
    Q_OBJECT

public:
    StudentTrialsDialog(const LoadedScene& handedIn, const QString& fileName, QWidget* parent);
    ~StudentTrialsDialog() override;

private:
    Lab m_lab;
    QWidget* m_trials;
};

} // namespace carom
