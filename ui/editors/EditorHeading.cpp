#include "ui/editors/EditorHeading.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/editors/EditControls.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QToolButton>

namespace carom {

EditorHeading::EditorHeading(Lab& lab, const EditActions& actions)
    : m_lab(lab), m_now(makeWay(Editing::Now, "editNow", LIVE_TR("Now"),
                                LIVE_TR("A change acts at this instant, and the run goes on from there."))),
      m_atStart(makeWay(Editing::AtStart, "editAtStart", LIVE_TR("At the start"),
                        LIVE_TR("A change is made to the start, and the run is computed anew."))),
      m_switch(makeRow({m_now, m_atStart}, 0)), m_title(makeHeading(LIVE_TR("At the start"))),
      m_add(makeToolButton(actions.add)), m_remove(makeToolButton(actions.remove)),
      m_shuffle(makeToolButton(actions.shuffle))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_shuffle->setObjectName("shuffleButton");
    // Shuffle comes and goes, and must not leave its place to the button that deletes.
    layOutRow(this, {m_switch, m_title, LayoutPart::spare(1), m_shuffle, m_add, m_remove}, 0);
    onEvents(this, {QEvent::Resize}, [this] { fitNames(); });
    connect(actions.shuffle, &QAction::changed, this, &EditorHeading::refresh);
    keepInStep(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

QToolButton* EditorHeading::makeWay(Editing editing, const QString& id, Text text, Text tip)
{
    auto* button = makeButton<QToolButton>(std::move(text), id);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setProperty(primaryProperty, true);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    bindTexts(button, [button, tip = std::move(tip)] { button->setToolTip(tip()); });
    connect(button, &QToolButton::clicked, this, [this, button, editing] {
        editOrExplain(m_lab, button, LIVE_TR("Change the way of editing"), edits::setEditing(editing));
        refresh();
    });
    return button;
}

void EditorHeading::refresh()
{
    (m_lab.editsNow() ? m_now : m_atStart)->setChecked(true);
    m_switch->setVisible(m_lab.mayEditNow());
    m_title->setVisible(!m_lab.mayEditNow());
    m_shuffle->setVisible(m_shuffle->defaultAction()->isEnabled());
    fitNames();
}

void EditorHeading::fitNames()
{
    // A change of style would have the row laid out again, so the widths with names are estimated.
    const auto nameOf = [this](const QToolButton* button) {
        return button->isHidden() ? 0 : fontMetrics().horizontalAdvance(button->text() + "    ");
    };
    const int icon = m_remove->sizeHint().width();
    int room = width() - (m_switch->isHidden() ? m_title : m_switch)->sizeHint().width() -
               icon * (m_shuffle->isHidden() ? 2 : 3);
    for (QToolButton* button : {m_add, m_shuffle}) {
        room -= nameOf(button);
        button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

} // namespace carom
