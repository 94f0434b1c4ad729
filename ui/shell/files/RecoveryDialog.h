#pragma once

#include "core/model/Recovery.h"

#include <QDialog>

class QListWidget;

namespace carom {

/// Lists what crashes have left or users have kept for later, by name, file and time. It shows no answers.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    RecoveryDialog(std::vector<Leftover> leftovers, QWidget* parent);

    /// Only a dialog that has been accepted has a choice.
    const Leftover& chosen() const;

private:
    void discardChosen();

    std::vector<Leftover> m_leftovers;
    QListWidget* m_list;
};

} // namespace carom
