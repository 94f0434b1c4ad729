#pragma once

// While a measurement is shown, the MeasuredPanel takes the place of the editor and the results. It has the ColumnsForm
// of a recording or the GateForm, the MeasuredResults and the MeasuredCharts. All read the Lab's MeasuredView, and
// change the measurement through changeMeasurement().

#include "ui/measure/ColumnsForm.h"
#include "ui/measure/GateForm.h"
#include "ui/measure/MeasuredCharts.h"
#include "ui/measure/MeasuredResults.h"

class QScrollArea;

namespace carom {

class MeasuredPanel : public QWidget {
    Q_OBJECT

public:
    MeasuredPanel(Lab& lab, QAction* report);

private:
    void refresh();
    void listRuns();
    void removeRun();
    /// The upper part scrolls rather than squeeze the charts.
    void shareHeight();

    Lab& m_lab;
    QComboBox* m_runs;
    QAbstractButton* m_remove;
    ColumnsForm* m_columns;
    GateForm* m_gates;
    MeasuredResults* m_results;
    QAbstractButton* m_goOn;
    QAbstractButton* m_hide;
    QWidget* m_buttons;
    QScrollArea* m_upper;
    MeasuredCharts* m_charts;
};

} // namespace carom
