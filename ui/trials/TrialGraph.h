#pragma once

#include "core/study/Sweep.h"
#include "ui/trials/TrialsModel.h"
#include "ui/widgets/ValueBox.h"

namespace carom {

class TrialPlot;

/// The plot of the trials, under the choice of its two axes. Until one is chosen, it follows the last change.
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
    /// Notes the axes and the range in the document, so that they are saved.
    void keepAxes();
    void drawSavedCurve();
    void runSweepFor(Sweep sweep);
    void draw();

    Lab& m_lab;
    const TrialsModel& m_model;
    ValueBox* m_up;
    ValueBox* m_across;
    TrialPlot* m_plot;
    std::optional<ValueName> m_lastChanged;
    bool m_upWasChosen = false;
    bool m_acrossWasChosen = false;
    bool m_takesSavedAxes = true;
    bool m_curveIsGone = false; ///< Since the last one was drawn, the scene has changed in something else.
    std::optional<SweptCurve> m_curve;
};

} // namespace carom
