#pragma once

#include "ui/shell/files/SceneOpener.h"

// The dialogs that ask for a student's name.
namespace carom {

enum class NameOccasion : std::uint8_t { Naming, Restart };

/// Asks for a name, and whether the work so far is that person's. No likeness of names could tell: Jan may follow Jana.
/// True if the work goes on, under the name as it is typed. For another person, the lesson starts afresh once the work
/// has been saved or kept for later.
bool askWhoIsThere(NameOccasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window);

/// Asks whose answers are about to be saved. Nothing if the user cancels. A teacher who has tried the questions may be
/// offered to save the lesson alone, which gives an empty name. `replaced` is the file that this would write into
/// unasked, if any.
std::optional<QString> askForAuthor(QWidget* window, bool offersLessonAlone, const QString& replaced);

/// Asks a student for a name and a finding, and gives the work with them; nothing if the student cancels. `changeName`
/// is for work that is somebody's already.
std::optional<StudentWork> askForWorkToHandIn(const Document& document, const std::function<void()>& changeName,
                                              QWidget* window);

} // namespace carom
