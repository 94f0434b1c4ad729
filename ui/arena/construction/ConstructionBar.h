#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/TintedBar.h"

namespace carom {

/// Reveals the construction of a collision step by step, and says what each step shows.
class ConstructionBar : public TintedBar {
    Q_OBJECT

public:
    explicit ConstructionBar(Lab& lab);

private:
    QString caption() const;

    Lab& m_lab;
};

} // namespace carom
