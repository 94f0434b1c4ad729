#pragma once

#include "core/measure/Evaluation.h"
#include "core/measure/MeasuredModel.h"
#include "core/model/playback/Playback.h"
#include "core/text/HiddenValues.h"

namespace carom {

/// The collision of the document's measurement that is looked at, and its model. While it is shown, that model is on
/// the clock in place of the document's scene.
class MeasuredView {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasuredView)

public:
    /// Null shows nothing. The place stays as far as the evaluation has it.
    void follow(const EvaluationPointer& evaluation);
    /// It counts from the next follow() on.
    void choose(MeasuredPlace place) { m_wanted = place; }

    bool isShown() const { return m_evaluation != nullptr; }

    // The following need isShown().

    const Evaluation& evaluation() const { return *m_evaluation; }
    const Measurement& measurement() const { return *m_evaluation->measurement(); }
    MeasuredPlace place() const { return m_place; }
    const EvaluatedRun& run() const { return m_evaluation->runs()[m_place.run]; }
    /// Null for light gates.
    const Recording* recording() const;
    const MeasuredCollision* collision() const { return m_evaluation->collisionAt(m_place); }
    bool knowsMasses() const;
    /// Whether the run has been told enough to be drawn.
    bool hasContent() const { return recording() ? !run().lack : collision() != nullptr; }

    /// The model's, or an empty one.
    const ScenePointer& scene() const { return m_scene; }
    const std::optional<MeasuredModel>& model() const { return m_model; }
    /// The model's run in steps that are fine enough for a chart. None if it only frames the points, because there is
    /// no
    /// collision and the motion is no simple one.
    const std::vector<Frame>& modelFrames() const { return m_frames; }
    const std::optional<Parting>& parting() const { return m_parting; }
    /// Sentences on how the model and the dots go together, as far as they give no hidden result away.
    QStringList remarksOnModel() const;
    /// The s that the charts show.
    FitStretch times() const { return m_times; }
    std::optional<RecordedClock> clock() const;
    /// What the arena must not tell: masses that are only the model's, and results that the class is to calculate.
    HiddenValues hidden() const;

private:
    void makeModel();
    void chooseTimes(bool mayStay);

    EvaluationPointer m_evaluation;
    MeasuredPlace m_wanted;
    MeasuredPlace m_place;
    ScenePointer m_scene;
    std::optional<MeasuredModel> m_model;
    std::vector<Frame> m_frames;
    std::optional<Parting> m_parting;
    FitStretch m_times;
};

} // namespace carom
