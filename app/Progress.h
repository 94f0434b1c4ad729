#pragma once

#include <QElapsedTimer>

namespace carom {

/// A line on standard error that tells how far a long run has got. It shows only on a terminal.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Cheap enough to call after every step.
    void report(double share);

private:
    QElapsedTimer m_sinceShown;
    bool m_onTerminal;
    bool m_shown = false;
    unsigned m_calls = 0;
};

} // namespace carom
