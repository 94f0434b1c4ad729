#include "ui/widgets/MomentBox.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Run.h"
#include "ui/widgets/Widgets.h"

namespace carom {

MomentBox::MomentBox(const QString& id)
    : m_kind(makeList(id + "Kind", {{}, {}})),
      m_number(new NumberField(id, LIVE_TR("Number of the collision, or time"), {},
                               [this](double number) { return accept(number); }))
{
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    nameForAccess(m_kind, LIVE_TR("The run ends"));
    bindTexts(m_kind, [this] { showKinds(); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &MomentBox::showNumber);
    connect(m_kind, &QComboBox::activated, this, &MomentBox::changed);
    m_number->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    layOutRow(this, {m_kind, m_number, LayoutPart::spare()}, 4);
    showNumber();
}

Moment MomentBox::moment() const
{
    return m_kind->currentIndex() == 0 ? Moment::atCollision(m_collision) : Moment::atTime(m_seconds);
}

void MomentBox::setMoment(Moment moment)
{
    m_collision = moment.collision().value_or(m_collision);
    m_seconds = moment.time().value_or(m_seconds);
    m_kind->setCurrentIndex(moment.time() ? 1 : 0);
    showNumber();
}

void MomentBox::setScene(const Scene& scene)
{
    m_countsPushesAndStops = countsPushesAndStops(scene);
    showKinds();
}

void MomentBox::showKinds()
{
    m_kind->setItemText(0, m_countsPushesAndStops ? tr("After push or stop") : tr("After collision"));
    m_kind->setItemText(1, tr("At the time"));
}

QString MomentBox::accept(double number)
{
    if (m_kind->currentIndex() == 1) {
        if (number <= 0 || number > limits::maxTime) {
            return tr("This must be more than 0 and at most %1.").arg(formatNumber(limits::maxTime));
        }
        m_seconds = number;
    } else if (QString refusal = wholeNumber(1, mostCollisionsToCount)(number); !refusal.isEmpty()) {
        return refusal;
    } else {
        m_collision = static_cast<int>(number);
    }
    showNumber();
    emit changed();
    return {};
}

void MomentBox::showNumber()
{
    const bool isTime = m_kind->currentIndex() == 1;
    m_number->setUnit(isTime ? Dimension::Time : Dimension::None);
    m_number->showValue(isTime ? m_seconds : m_collision);
}

} // namespace carom
