#include "ui/lesson/RowList.h"

#include "core/lesson/Lesson.h"
#include "ui/drawing/Icons.h"
#include "ui/widgets/Widgets.h"

namespace carom {

RowList::RowList(const QString& id, const QString& adding) : m_column(new QVBoxLayout(this)), m_add(new QToolButton)
{
    setObjectName(id);
    m_add->setObjectName(id + "Add");
    m_add->setText(adding);
    m_add->setIcon(icon("add"));
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_add->setAutoRaise(true);
    m_column->setContentsMargins({});
    m_column->setSpacing(3);
    m_column->addWidget(m_add);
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
    auto* whole = new QWidget;
    QAbstractButton* remove = makeIconButton("close", LIVE_TR("Delete this line"));
    layOutRow(whole, {{row, 1}, {remove, 0, Qt::AlignTop}}, 2);
    m_column->insertWidget(m_column->count() - 1, whole);
    whole->show();
    m_rows.push_back(row);
    connect(remove, &QAbstractButton::clicked, this, [this, row, whole] {
        std::erase(m_rows, row);
        whole->hide();
        whole->deleteLater();
        emit changed();
    });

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
