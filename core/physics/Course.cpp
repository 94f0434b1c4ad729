#include "core/physics/Course.h"

namespace carom {

double Trend::Power::advance(double seconds)
{
    const double energy = (now + change * seconds / 2) * seconds;
    now += change * seconds;
    return energy;
}

void Trend::add(double mass, Vec2 velocity, const Course& course)
{
    const auto addPower = [&](Power& power, Vec2 force) {
        power.now += dot(force, velocity);
        power.change += dot(force, course.acceleration);
    };
    const Vec2 load = (course.pull - course.acceleration) * mass;
    m_pull += course.pull * mass;
    m_load += load;
    m_sideLoad += mass > 0 ? course.sideLoad : -course.sideLoad;
    addPower(m_kinetic, course.acceleration * mass);
    addPower(m_againstPull, course.pull * -mass);
    if (course.booksWork) {
        addPower(m_lostInContacts, load);
    }
}

void Trend::advance(Totals& totals, double seconds)
{
    const double againstPull = m_againstPull.advance(seconds);
    totals.kineticEnergy += m_kinetic.advance(seconds);
    (m_isFriction ? totals.frictionHeat : totals.potentialEnergy) += againstPull;
    totals.energyConverted += m_lostInContacts.advance(seconds) + (m_isFriction ? againstPull : 0);
    totals.momentum += (m_pull - m_load) * seconds;
    totals.momentumFromOutside += m_pull * seconds;
    totals.momentumToWalls += m_load * seconds;
    totals.wallImpulse += m_sideLoad * seconds;
}

} // namespace carom
