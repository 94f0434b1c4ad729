#pragma once

// TrialsModel lists the document's trials with their outcomes. The TrialsTable shows it, and the TrialGraph picks two
// of its values for the TrialPlot. VaryDialog adds the curve of a sweep.

#include "core/model/Lab.h"

#include <QWidget>

class QMenu;

namespace carom {

class TrialsModel;

/// The table of trials beside or over their plot, and the command that varies a value.
class TrialsPage : public QWidget {
    Q_OBJECT

public:
    explicit TrialsPage(Lab& lab);

    /// For a menu.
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
