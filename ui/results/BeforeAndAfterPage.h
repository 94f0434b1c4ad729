#pragma once

#include "core/model/Lab.h"

#include <QWidget>

namespace carom {

/// The last collision's table, with the ways to copy it and to see the working.
class BeforeAndAfterPage : public QWidget {
    Q_OBJECT

public:
    explicit BeforeAndAfterPage(Lab& lab);
};

} // namespace carom
