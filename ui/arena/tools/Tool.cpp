#include "ui/arena/tools/Tool.h"

namespace carom {

void Tool::follow(const Pointer& pointer)
{
    m_trail.add(pointer);
    m_isFinger = pointer.isFinger;
    if (std::exchange(m_pixel, pointer.pixel) != pointer.pixel &&
        (m_isDragging || length(m_pixel - m_pressedAt) >= dragThreshold() * m_context.style.unit)) {
        dragNow();
    }
}

void Tool::dragNow()
{
    if (!std::exchange(m_isDragging, true)) {
        beginDrag();
    }
    drag(m_pixel);
}

void Tool::preview(const Edit& edit)
{
    if (const auto problem = m_lab.preview(edit);
        problem && (problem->kind == Problem::Kind::Locked || problem->kind == Problem::Kind::Measured)) {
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
