#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace carom {

/// Asks whose answers are about to be saved. Nothing if the user cancels. A teacher who has tried the questions may be
/// offered to save the lesson alone, which gives an empty name. `replaced` is the file that this would write into
/// unasked, if any.
std::optional<QString> askForAuthor(QWidget* window, bool offersLessonAlone, const QString& replaced);

} // namespace carom
