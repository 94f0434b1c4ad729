#include "ui/editors/Editor.h"

#include <QComboBox>
#include <QToolButton>

namespace carom {

Editor::Editor(Lab& lab, int stretchingColumn, std::chrono::milliseconds interval)
    : m_lab(lab), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(stretchingColumn, 1);
    keepInStep(this, lab, [this] { refresh(); }, interval);
}

void Editor::refresh()
{
    ValueField::refreshAllIn(*this);
    for (const auto& show : m_shows) {
        show();
    }
}

void Editor::addRow(LayoutParts parts, int spacing)
{
    m_grid->addLayout(layOutRow(nullptr, parts, spacing), m_grid->rowCount(), 0, 1, -1);
}

void Editor::addField(ValueField* field, Text caption)
{
    const int row = m_grid->rowCount();
    m_grid->addWidget(field->makeCaption(std::move(caption)), row, 0);
    m_grid->addWidget(field, row, 1);
}

QCheckBox* Editor::makeSwitch(const QString& id, const Text& text, std::function<std::optional<bool>()> isOn,
                              std::function<Edit(bool)> edit)
{
    auto* box = makeButton<QCheckBox>(text, id);
    connect(box, &QCheckBox::clicked, this, [this, box, text, edit = std::move(edit)](bool on) {
        editOrExplain(m_lab, box, text, edit(on));
        refresh();
    });
    onRefresh([box, isOn = std::move(isOn)] {
        box->setChecked(isOn() == true);
        box->setVisible(isOn().has_value());
    });
    return box;
}

QCheckBox* Editor::makeSwitch(const QString& id, const Text& text, Option option, std::function<bool()> isOffered)
{
    auto* box = makeButton<QCheckBox>(text, id);
    connect(box, &QCheckBox::clicked, this, [this, option](bool on) { m_lab.options().set(option, on); });
    onRefresh([this, box, option, isOffered = std::move(isOffered)] {
        box->setChecked(m_lab.options().isOn(option));
        box->setVisible(isOffered());
    });
    return box;
}

QAbstractButton* Editor::makeChoice(const Text& label, const Choice& choice)
{
    auto* button = makeButton<QToolButton>(choice.text, choice.id);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bindTexts(button, [button, tip = choice.tip] { button->setToolTip(tip()); });
    connect(button, &QToolButton::clicked, this, [this, button, label, edit = choice.edit] {
        editOrExplain(m_lab, button, label, edit);
        refresh();
    });
    onRefresh([button, isChosen = choice.isChosen] { button->setChecked(isChosen()); });
    return button;
}

QComboBox* Editor::makeChoices(const QString& id, const Text& label, std::function<QStringList()> texts,
                               std::function<std::optional<int>()> chosen, std::function<Edit(int)> edit)
{
    QComboBox* list = makeList(id, texts());
    bindTexts(list, [list, texts = std::move(texts)] {
        for (int place = 0; place < list->count(); ++place) {
            list->setItemText(place, texts().at(place));
        }
    });
    connect(list, &QComboBox::activated, this, [this, list, label, edit = std::move(edit)](int place) {
        editOrExplain(m_lab, list, label, edit(place));
        refresh();
    });
    onRefresh([list, chosen = std::move(chosen)] {
        list->setCurrentIndex(chosen().value_or(0));
        list->setVisible(chosen().has_value());
    });
    return list;
}

} // namespace carom
