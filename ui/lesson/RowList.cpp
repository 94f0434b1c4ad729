#include "ui/lesson/RowList.h"

#include "core/lesson/Lesson.h"
#include "ui/drawing/Icons.h"
#include "ui/lesson/QuantityBox.h"
#include "ui/widgets/MomentBox.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace carom {

namespace {

template <typename Field, typename Signal>
void watchEach(const QWidget* form, Signal changed, const std::function<void()>& note)
{
    for (const Field* field : form->findChildren<Field*>()) {
        QObject::connect(field, changed, form, note);
    }
}

} // namespace

void watchFields(const QWidget* form, const std::function<void()>& note)
{
    watchEach<QCheckBox>(form, &QCheckBox::toggled, note);
    watchEach<QComboBox>(form, &QComboBox::currentIndexChanged, note);
    watchEach<QLineEdit>(form, &QLineEdit::textChanged, note);
    watchEach<QPlainTextEdit>(form, &QPlainTextEdit::textChanged, note);
    watchEach<QSpinBox>(form, &QSpinBox::valueChanged, note);
    watchEach<QMenu>(form, &QMenu::triggered, note);
    watchEach<MomentBox>(form, &MomentBox::changed, note);
    watchEach<QuantityBox>(form, &QuantityBox::changed, note);
    watchEach<RowList>(form, &RowList::changed, note);
}

RowList::RowList(const QString& id, const QString& adding)
    : m_add(new QToolButton), m_column(layOutColumn(this, {m_add}, 3))
{
    setObjectName(id);
    m_add->setObjectName(id + "Add");
    m_add->setText(adding);
    m_add->setIcon(icon("add"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setAutoRaise(true);
    connect(m_add, &QToolButton::clicked, this, [this] {
        if (m_rows.size() < mostLessonItems) {
            addBlankRow();
            m_rows.back()->setFocus();
            emit changed();
        }
    });
}

void RowList::addRow(QWidget* row)
{
    QAbstractButton* remove = makeIconButton("close", LIVE_TR("Delete this line"), [this, row] {
        std::erase(m_rows, row);
        row->parentWidget()->hide();
        row->parentWidget()->deleteLater();
        emit changed();
    });
    QWidget* whole = makeRow({{row, 1}, {remove, 0, Qt::AlignTop}}, 2);
    m_column->insertWidget(m_column->count() - 1, whole);
    whole->show();
    m_rows.push_back(row);
    watchFields(row, [this] { emit changed(); });

    // Qt would put the new fields at the end of the dialog's tab order.
    std::vector<QWidget*> fields;
    for (QWidget* field = m_add->nextInFocusChain(); field != m_add; field = field->nextInFocusChain()) {
        if (whole->isAncestorOf(field) && (field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy()) {
            fields.push_back(field);
        }
    }
    for (QWidget* field : fields) {
        setTabOrder(m_add, field);
        setTabOrder(field, m_add);
    }
}

void RowList::clearRows()
{
    for (const QWidget* row : std::exchange(m_rows, {})) {
        delete row->parentWidget();
    }
}

} // namespace carom
