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
    /// Without a `report` it is for looking at somebody's work, and has no buttons that lead on.
    explicit MeasuredPanel(Lab& lab, QAction* report = nullptr);

    /// A presentation spares the room of the masses and columns, once nothing is lacking.
    void setShowsForm(bool shows);

private:
    void refresh();
    void listRuns();
    void focusWhatLacks();
    void removeRun();
    /// The upper part scrolls rather than squeeze the charts.
    void shareHeight();

    Lab& m_lab;
    QWidget* m_heading;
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
    bool m_leadsOn;
    bool m_showsForm = true;
    std::size_t m_recordings = 0; ///< How many there were at the last refresh.
};

} // namespace carom
