#pragma once

#include "core/lesson/ClassResults.h"

#include <QDialog>

class QAbstractButton;
class QLabel;
class QPlainTextEdit;
class QTableWidget;
class QTabWidget;

namespace carom {

/// The teacher's view of the files that a class has handed in. More can be opened or dropped into it.
class ClassResultsDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows these files or folders, or else asks for a folder. `folder` is where its file dialogs begin.
    static void showFor(const QStringList& paths, const QString& folder, QWidget* window);

private:
    ClassResultsDialog(QString folder, QWidget* window);

    QStringList askForFolder(QWidget* window) const;
    /// Marks these files too. False if there are none, or the user cancels.
    bool add(const QStringList& paths, QWidget* window);
    void showResults();
    QWidget* makeTable();
    void fillRows(QTableWidget& table) const;
    /// True if the teacher goes on to the next student.
    bool showWorkOf(const QString& path);
    void saveTable();

    QString m_folder;
    QStringList m_paths;
    ClassResults m_results;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_leftOut;
    QAbstractButton* m_save = nullptr;
};

} // namespace carom
