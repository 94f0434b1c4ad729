#pragma once

class QMenu;
class QWidget;

namespace carom {

/// The guide and the words about Carom.
QMenu* makeHelpMenu(QWidget* window);

} // namespace carom
