#pragma once

#include "ui/lesson/ChoicesBox.h"
#include "ui/lesson/ConditionBox.h"
#include "ui/lesson/ValueSettingsBox.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/MomentBox.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QToolButton>

namespace carom {

/// A list of the pages of charts, with their names in a lesson's file as data. The first entry has none.
QComboBox* makePageList(const QString& id, const QString& usual);
/// An unknown name is added, so that saving loses nothing.
void choosePage(QComboBox& list, const QString& page);

/// The fields for one question of a lesson.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(const Authoring& authoring);

    void load(const Question& question);
    /// False if what is half typed is refused.
    bool confirm();
    Question question() const;

private:
    QWidget* makeRarerFields();
    void showFieldsOfKind();
    void hideAskedValue();
    void showHidden();

    const Authoring& m_authoring;
    Question m_loaded;
    QStringList m_hidden;
    QString m_hiddenAsAsked; ///< The start value that is hidden only because it is asked for.
    FormGrid* m_form;
    WordingBox* m_text;
    QComboBox* m_kind;
    ChoicesBox* m_choices;
    QCheckBox* m_starHolds;
    QuantityBox* m_quantity;
    QSpinBox* m_ball;
    ConditionBox* m_goal;
    ValueSettingsBox* m_solution;
    WordingBox* m_explanation;
    ValueSettingsBox* m_settings;
    WordingBox* m_working;
    QToolButton* m_hide;
    ConditionBox* m_assumes;
    MomentBox* m_end;
    QCheckBox* m_deepest;
    QComboBox* m_page;
    QComboBox* m_sketch;
    QComboBox* m_method;
};

} // namespace carom
