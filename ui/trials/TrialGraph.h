#pragma once

#include "core/study/Sweep.h"
#include "ui/trials/TrialsModel.h"
#include "ui/widgets/ValueBox.h"

namespace carom {

class TrialPlot;

/// The plot of the trials, under the choice of its two axes. It follows the value that was changed last.
class TrialGraph : public QWidget {
    Q_OBJECT

public:
    TrialGraph(Lab& lab, const TrialsModel& model, QAction* vary);

    /// Asks what to vary, and draws its curve.
    void vary();

private:
    struct SweptCurve {
        Sweep sweep;
        Scene scene;
        std::vector<SweepRow> rows;
    };

    void chooseAxes();
    void runSweepFor(Sweep sweep);
    void draw();

    Lab& m_lab;
    const TrialsModel& m_model;
    ValueBox* m_up;
    ValueBox* m_across;
    TrialPlot* m_plot;
    std::optional<ValueName> m_lastChanged;
    bool m_upWasChosen = false;
    std::optional<SweptCurve> m_curve;
};

} // namespace carom
