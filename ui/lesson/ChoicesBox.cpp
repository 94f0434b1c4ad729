#include "ui/lesson/ChoicesBox.h"

#include "ui/lesson/ConditionBox.h"
#include "ui/widgets/Widgets.h"

#include <QCheckBox>
#include <QGridLayout>

namespace carom {

class ChoicesBox::Entry : public QWidget {
public:
    Entry(const ChoicesBox& box, const Choice& choice)
        : m_text(new WordingBox("choiceText", box.m_authoring, 1, ChoicesBox::tr("An answer to pick"))),
          m_verdict(makeList("choiceVerdict",
                             {ChoicesBox::tr("wrong"), ChoicesBox::tr("right"), ChoicesBox::tr("right if…")},
                             ChoicesBox::tr("Right or wrong"))),
          m_condition(new ConditionBox("choiceCondition", box.m_authoring.quantities)),
          m_reply(
              new WordingBox("choiceReply", box.m_authoring, 1, ChoicesBox::tr("For the teacher: what to say to it"))),
          m_keepsPlace(new QCheckBox(ChoicesBox::tr("Keeps its place"))), m_offersMore(box.m_offersMore)
    {
        m_text->setAccessibleName(m_text->placeholderText());
        m_reply->setAccessibleName(m_reply->placeholderText());
        m_keepsPlace->setObjectName("choiceKeepsPlace");
        m_keepsPlace->setToolTip(
            ChoicesBox::tr("When a worksheet shuffles the choices. For one such as “None of these”."));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(0, 0, 0, 4);
        grid->setSpacing(3);
        grid->setColumnMinimumWidth(0, 16);
        grid->setColumnStretch(1, 1);
        grid->addWidget(m_text, 0, 0, 1, 2);
        grid->addWidget(m_verdict, 0, 2, Qt::AlignTop);
        grid->addWidget(m_condition, 1, 1, 1, 2);
        grid->addWidget(m_reply, 2, 1);
        grid->addWidget(m_keepsPlace, 2, 2, Qt::AlignTop);
        setFocusProxy(m_text);

        m_text->load(choice.text);
        m_reply->load(choice.reply);
        m_keepsPlace->setChecked(choice.keepsPlace);
        m_verdict->setCurrentIndex(choice.when == "0" ? Wrong : (choice.when == "1" ? Right : RightIf));
        m_condition->load(m_verdict->currentIndex() == RightIf ? choice.when : QString());
        showFields();
        connect(m_verdict, &QComboBox::currentIndexChanged, this, [this](int verdict) {
            if (verdict == RightIf) {
                m_condition->beginIfEmpty();
            }
            showFields();
        });
    }

    Choice choice() const
    {
        const std::array<QString, 3> conditions{"0", "1", m_condition->condition()};
        return {m_text->wording(), conditions.at(m_verdict->currentIndex()), m_reply->wording(),
                m_keepsPlace->isChecked()};
    }

    void showFields()
    {
        m_condition->setVisible(m_verdict->currentIndex() == RightIf);
        m_reply->setVisible(!m_reply->document()->isEmpty() || (m_offersMore && m_verdict->currentIndex() != Right));
        m_keepsPlace->setVisible(m_offersMore || m_keepsPlace->isChecked());
    }

private:
    enum Verdict : std::uint8_t { Wrong, Right, RightIf };

    WordingBox* m_text;
    QComboBox* m_verdict;
    ConditionBox* m_condition;
    WordingBox* m_reply;
    QCheckBox* m_keepsPlace;
    const bool& m_offersMore;
};

ChoicesBox::ChoicesBox(const Authoring& authoring) : RowList("choices", tr("Add a choice")), m_authoring(authoring) {}

void ChoicesBox::addBlankRow()
{
    addRow(new Entry(*this, {{}, "0"}));
}

void ChoicesBox::load(const std::vector<Choice>& choices)
{
    constexpr std::size_t usualCount = 3;
    clearRows();
    for (const Choice& choice : choices.empty() ? std::vector<Choice>(usualCount, {{}, "0"}) : choices) {
        addRow(new Entry(*this, choice));
    }
}

void ChoicesBox::offerMore()
{
    m_offersMore = true;
    std::ranges::for_each(rows<Entry>(), &Entry::showFields);
}

std::vector<Choice> ChoicesBox::choices() const
{
    std::vector<Choice> all;
    std::ranges::transform(rows<Entry>(), std::back_inserter(all), &Entry::choice);
    std::erase_if(all, [](const Choice& choice) { return choice.text.text().isEmpty(); });
    return all;
}

} // namespace carom
