#pragma once

// TrialsModel lists the document's trials with their outcomes. The TrialsTable shows it, and the TrialGraph picks two
// of its values for the TrialPlot. VaryDialog adds the curve of a sweep, and SolveDialog runs the solver.

#include "core/model/Lab.h"

#include <QWidget>

class QMenu;

namespace carom {

class TrialsModel;

/// The table of trials beside or over their plot, and the commands that vary a value or find one.
class TrialsPage : public QWidget {
    Q_OBJECT

public:
    /// A teacher who reads a student's trials needs no solver.
    enum class Use : std::uint8_t { Working, Reading };

    explicit TrialsPage(Lab& lab, Use use = Use::Working);

    /// Vary, and find the value.
    const QList<QAction*>& commands() const { return m_commands; }

signals:
    /// A command has something to show here.
    void wantsToBeSeen();

private:
    QLayout* makeTableBar();
    void listColumns(QMenu& menu);

    Lab& m_lab;
    TrialsModel* m_model;
    QList<QAction*> m_commands;
};

} // namespace carom
