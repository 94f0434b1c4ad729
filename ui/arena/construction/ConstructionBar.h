#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/TintedBar.h"

namespace carom {

/// Says what a collision has come to. On request it reveals the construction step by step, and says what each shows.
class ConstructionBar : public TintedBar {
    Q_OBJECT

public:
    explicit ConstructionBar(Lab& lab);

private:
    QString caption() const;

    Lab& m_lab;
};

} // namespace carom
