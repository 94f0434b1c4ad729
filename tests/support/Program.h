#pragma once

#include <QByteArray>
#include <QStringList>

namespace carom::test {

struct Exit {
    int status = -1;
    QByteArray output;
    QString errors;
};

/// Runs the real program without a display, in English unless the arguments say otherwise.
Exit runCarom(const QStringList& arguments);

} // namespace carom::test
