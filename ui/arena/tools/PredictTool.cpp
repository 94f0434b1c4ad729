#include "ui/arena/tools/Snapping.h"
#include "ui/arena/tools/Tool.h"

namespace carom {

namespace {

/// Puts the tip of a lesson's predicted arrow wherever the pointer is.
class PredictTool : public Tool {
public:
    using Tool::Tool;
    bool press() override
    {
        drag(m_pressedAt);
        return true;
    }

private:
    double dragThreshold() const override { return 0; }
    void drag(Vec2 pixel) override
    {
        if (const auto ball = m_lab.lesson().ballWithPredictedArrow(m_lab.scene());
            ball && m_lab.lesson().hidesResults()) {
            m_lab.answers().predict(velocityOfArrow(m_context, m_context.geometry->arrowTo(*ball, pixel)));
        }
    }
};

} // namespace

std::unique_ptr<Tool> predictToolAt(Lab& lab, ArenaContext& context, const Pointer& pointer)
{
    const bool predicts = lab.lesson().ballWithPredictedArrow(lab.scene()) && lab.lesson().hidesResults();
    return predicts ? std::make_unique<PredictTool>(lab, context, pointer.pixel) : nullptr;
}

} // namespace carom
