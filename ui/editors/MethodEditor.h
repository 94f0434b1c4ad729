#pragma once

#include "ui/editors/EditControls.h"

namespace carom {

/// Chooses how the scene is computed, and whether a frame-by-frame run is compared with the exact one.
class MethodEditor : public QWidget {
    Q_OBJECT

public:
    explicit MethodEditor(Lab& lab);
};

} // namespace carom
