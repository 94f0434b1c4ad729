#pragma once

#include "core/model/Document.h"
#include "core/model/playback/Playback.h"

namespace carom {

/// The moment on the clock as a hand finds it. It turns an edit of its scene into a change of the run.
class Present {
public:
    explicit Present(const Playback& playback);

    /// A scene that starts at that moment, and in which no ball is held.
    static Scene sceneOn(const Playback& playback);

    double time() const { return m_time; }
    const Leg& leg() const { return m_leg; }
    const ScenePointer& scene() const { return m_scene; }

    /// The revision in which the run goes on from `edited`, without the changes that came later. What has no effect on
    /// the motion changes for the whole run. Only a gesture says which balls are `held`. Nothing if the run cannot go
    /// on so.
    std::optional<Revision> revised(Revision revision, const Scene& edited,
                                    const std::optional<std::vector<BallIndex>>& held) const;

private:
    Revision relabelled(Revision revision, const Scene& labelled) const;

    double m_time;
    Leg m_leg;
    ScenePointer m_scene;
    bool m_goesOn; ///< The run has left its start, and has not stopped short.
};

} // namespace carom
