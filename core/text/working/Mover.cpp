#include "core/text/working/Mover.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"

namespace carom {

Mover::Mover(const Scene& scene, const Impact& impact, BallIndex ball)
    : m_number(QString::number(ball + 1)), m_start(scene.balls[ball]), m_mass(m_start.mass),
      m_before(participantOf(impact, ball).before), m_onTrack(scene.track)
{
    if (!scene.track || impact.contacts.size() > 1 || impact.participants.size() < 2) {
        return;
    }
    const Vec2 after = participantOf(impact, ball).after;
    QStringList numbers;
    m_mass = 0;
    for (const Impact::Participant& other : impact.participants) {
        if (other.ball == ball || (other.before == m_before && other.after == after && after != m_before)) {
            numbers << QString::number(other.ball + 1);
            m_mass += scene.balls[other.ball].mass;
        }
    }
    m_number = numbers.join('+');
    m_mass = numbers.size() > 1 ? roundedToDigits(m_mass, 15) : m_mass;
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
