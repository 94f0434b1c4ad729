#pragma once

#include "core/curved/ContactGroup.h"
#include "core/curved/HeapSolver.h"
#include "core/exact/clusters/ImpulseSolver.h"

namespace carom {

/// Finds how the balls of a group go on once they have bounced. A ball that bears on nothing flies, and one that bears
/// on a single flat wall slides; both are exact for as long as they last. The others get constant forces for a short
/// step, at whose end their contacts are just closed, or are put to rest. docs/physics.md has the rules.
class CoursePlanner {
public:
    /// The scene must outlive it.
    explicit CoursePlanner(const Scene& scene) : m_scene(scene), m_pull(pullOf(scene)) {}

    /// The bodies must be at the present time. False if more balls bear on each other than can be computed.
    bool plan(const ContactGroup& group, std::span<const Body> bodies);

    /// For each member. Contacts that rest have lost what they were still closing at.
    std::span<const Vec2> velocities() const { return m_velocities; }
    std::span<const Course> courses() const { return m_courses; }
    /// Links and balls that were looked at.
    std::size_t work() const { return m_usesHeapSolver ? m_heapSolver.work() : m_links.size(); }

private:
    /// The links that press on one member.
    struct Loads {
        int count = 0;
        std::size_t last = 0;
        bool touchesBall = false;
        bool isBound = false; ///< It neither flies nor slides by itself.
    };

    void chooseRestingLinks();
    void chooseStep(bool heedsAccelerations);
    void solve();
    void stopClosing();
    void findAccelerations();
    void aimAtMiddleOfStep();
    bool countLoads();
    Vec2 pullWithinStep(Vec2 velocity) const;
    double creepingSpeed() const;
    std::optional<Vec2> commonRestingVelocity() const;
    void stopCreeping(std::size_t member);
    void setCourses(std::span<const Body> bodies);
    Course freeCourse(Vec2 velocity) const;

    const Scene& m_scene;
    double m_pull; ///< m/s².
    const ContactGroup* m_group = nullptr;
    double m_step = 0; ///< s.

    // For each link that rests.
    std::vector<Link> m_links;
    std::vector<ContactGroup::Touch> m_touches;
    std::vector<Vec2> m_normals; ///< At the start of the step.
    std::vector<double> m_drops;
    std::vector<std::uint8_t> m_isStopped; ///< It took an impulse before the step.
    std::vector<std::uint8_t> m_isLoaded;
    std::vector<double> m_impulses;

    // For each member.
    std::vector<Vec2> m_velocities;
    std::vector<Vec2> m_changes;
    std::vector<Course> m_courses;
    std::vector<Loads> m_loads;

    ImpulseSolver m_smallSolver{false};
    HeapSolver m_heapSolver;
    bool m_usesHeapSolver = false;
    bool m_isTooLarge = false;
};

} // namespace carom
