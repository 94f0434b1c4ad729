#include "ui/panels/RandomBallsDialog.h"

#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/text/ProblemText.h"
#include "core/text/Quantities.h"
#include "ui/common/TextBinding.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QRandomGenerator>

namespace carom {

namespace {

/// More would keep the window waiting.
constexpr int mostAtOnce = 100'000;

} // namespace

RandomBallsDialog::RandomBallsDialog(Lab& lab, QWidget* parent) : QDialog(parent), m_lab(lab), m_refusal(new QLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add random balls"));
    const Scene& scene = lab.scene();
    m_mass = scene.balls.empty() ? 1 : scene.balls.back().mass;
    m_radius =
        roundedToDigits(std::min(suitableRadius(scene), std::min(scene.arena.width, scene.arena.height) / 25), 1);
    m_speed = roundedToDigits(lab.playback().scales().speed, 1);

    auto* form = new QFormLayout(this);
    const auto addField = [&](const QString& id, const Text& name, QStringView unit, double& value,
                              const NumberField::Accept& check) {
        const std::size_t place = m_fields.size();
        m_fields.push_back(new NumberField(id, name, unit, [this, place, &value, check](double typed) {
            const QString refusal = check(typed);
            if (refusal.isEmpty()) {
                value = typed;
                m_fields[place]->showValue(typed);
            }
            return refusal;
        }));
        m_fields.back()->showValue(value);
        form->addRow(name(), m_fields.back());
    };
    const auto positive = [](double value) { return value > 0 ? QString() : tr("This must be more than 0."); };
    addField("count", LIVE_TR("Number"), {}, m_count, [](double count) {
        return count >= 1 && count <= mostAtOnce && count == std::floor(count)
                   ? QString()
                   : tr("This must be a whole number from 1 to %1.").arg(mostAtOnce);
    });
    addField("randomMass", LIVE_TR("Mass"), units::mass, m_mass, positive);
    addField("randomRadius", LIVE_TR("Radius"), units::length, m_radius, positive);
    addField("randomSpeed", LIVE_TR("Speed"), units::speed, m_speed,
             [](double speed) { return speed >= 0 ? QString() : tr("A speed cannot be negative."); });

    m_refusal->setTextFormat(Qt::PlainText);
    m_refusal->setWordWrap(true);
    m_refusal->setForegroundRole(QPalette::BrightText);
    m_refusal->setMinimumSize(fontMetrics().averageCharWidth() * 44, 3 * fontMetrics().lineSpacing());
    form->addRow(m_refusal);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    m_fields.front()->selectAll();
}

void RandomBallsDialog::accept()
{
    if (!std::ranges::all_of(m_fields, &NumberField::confirm)) {
        return;
    }
    const Edit edit = edits::addRandomBalls(static_cast<BallIndex>(m_count), {{}, {m_speed, 0}, m_mass, m_radius},
                                            QRandomGenerator::global()->generate64());
    if (const auto problem = m_lab.edit(LIVE_TR("Add random balls"), edit)) {
        m_refusal->setText(describe(*problem));
    } else {
        QDialog::accept();
    }
}

} // namespace carom
