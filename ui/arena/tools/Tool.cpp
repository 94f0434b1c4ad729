#include "ui/arena/tools/Tool.h"

namespace carom {

void Tool::move(Vec2 pixel)
{
    if (!m_isDragging && length(pixel - m_pressedAt) >= dragThreshold() * m_context.style.unit) {
        m_isDragging = true;
        beginDrag();
    }
    if (m_isDragging) {
        drag(pixel);
    }
}

void Tool::preview(const Edit& edit)
{
    if (const auto problem = m_lab.preview(edit); problem && problem->kind == Problem::Kind::Locked) {
        announce(m_lab, problem);
    }
}

bool mayEditInArena(Lab& lab)
{
    // An edit changes the motion of the centre of mass, so the view would slide away under the pointer.
    if (!lab.playback().viewpoint().isLab()) {
        emit lab.noticeGiven([] {
            return QCoreApplication::translate("Tool", "To drag or place balls, leave the centre-of-mass frame.");
        });
        return false;
    }
    return true;
}

} // namespace carom
