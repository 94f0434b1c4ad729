#pragma once

#include "core/model/Lab.h"

class QWidget;

namespace carom {

/// The charts of a tab, side by side or one above another. The table has none, and gets those of the first tab.
QWidget* makeChartPage(Lab& lab, Page page, Qt::Orientation orientation = Qt::Horizontal);

} // namespace carom
