#pragma once

#include "core/model/Document.h"
#include "core/model/playback/Playback.h"

namespace carom {

/// Keeps the run on the clock as a trial when it is about to be replaced, and has the last such run at hand for views
/// to show faintly.
class TrialKeeper {
public:
    /// All that keep() changes.
    struct State {
        Trials trials;
        std::shared_ptr<Run> earlier;
    };

    TrialKeeper(Document& document, const Playback& playback) : m_document(document), m_playback(playback) {}

    /// Whether the run has been looked at as its start alone makes it.
    bool wasSeen() const { return m_playback.horizon() > 0 && m_playback.run().changes().empty(); }
    /// Adds the run on the clock to the trials, unless nobody has looked at it.
    void keep();
    /// The trials, with the present run once there are others and it has been looked at.
    Trials toSave() const;
    State state() const { return {m_document.trials(), m_earlier}; }
    void restore(const State& state);

    struct Earlier {
        const Run& run;
        int number;
    };
    /// The trial before, computed as far as the clock has been; nothing if it was deleted.
    std::optional<Earlier> earlier() const;
    void forgetEarlier() { m_earlier.reset(); }

private:
    Document& m_document;
    const Playback& m_playback;
    std::shared_ptr<Run> m_earlier;
};

} // namespace carom
