#pragma once

#include "core/model/Document.h"

class QWidget;

namespace carom {

/// Asks a student for a name and a finding, and gives the work with them; nothing if the student cancels. `changeName`
/// is for work that is somebody's already.
std::optional<StudentWork> askForWorkToHandIn(const Document& document, const std::function<void()>& changeName,
                                              QWidget* window);

} // namespace carom
