#include "core/text/Mover.h"

#include "core/physics/BeforeAndAfter.h"

namespace carom {

Mover::Mover(const Scene& scene, const Impact& impact, BallIndex ball)
    : m_number(QString::number(ball + 1)), m_start(scene.balls[ball]), m_before(participantOf(impact, ball).before),
      m_onTrack(scene.track)
{
}

Term Mover::component(const QString& axis, double Vec2::* part) const
{
    return m_before.*part == m_start.velocity.*part
               ? Term::given(symbol("v", axis), m_before.*part)
               : Term::scalar(symbol("v", axis), m_before.*part, maxNorm(m_before));
}

std::vector<Mover> moversOf(const Scene& scene, const Impact& impact)
{
    const Impact::Contact& contact = impact.contacts.front();
    std::vector<Mover> movers{{scene, impact, contact.ball}};
    if (contact.other && !scene.balls[*contact.other].fixed) {
        movers.emplace_back(scene, impact, *contact.other);
    }
    return movers;
}

} // namespace carom
