#pragma once

#include "ui/editors/EditActions.h"

#include <QWidget>

class QToolButton;

namespace carom {

/// The editor's top row: the switch between the two ways of editing, and the buttons that add, delete and shuffle.
class EditorHeading : public QWidget {
    Q_OBJECT

public:
    EditorHeading(Lab& lab, const EditActions& actions);

private:
    QToolButton* makeWay(Editing editing, const QString& id, Text text, Text tip);
    void refresh();
    /// The buttons show as many names as there is room for.
    void fitNames();

    Lab& m_lab;
    QToolButton* m_now;
    QToolButton* m_atStart;
    QWidget* m_switch;
    QWidget* m_title; ///< It stands for the switch while a question leads.
    QToolButton* m_add;
    QToolButton* m_remove;
    QToolButton* m_shuffle;
};

} // namespace carom
