#include "ui/editors/BallEditor.h"

#include "core/scene/Rounding.h"
#include "ui/editors/BallIdentity.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>

namespace carom {

namespace {

/// The mass slider stops at these values in each decade.
constexpr std::array massStops{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0};
constexpr int stopsPerDecade = massStops.size();
constexpr int decades = 5;

double massAtStop(int stop, int lowestDecade)
{
    const int decade = lowestDecade + stop / stopsPerDecade;
    return roundedToDigits(massStops.at(stop % stopsPerDecade) * std::pow(10.0, decade), 2);
}

} // namespace

BallEditor::BallEditor(Lab& lab)
    : m_lab(lab), m_fixed(makeEditSwitch(lab, "fixed", LIVE_TR("Fixed"),
                                         [this](bool fixed) { return edits::setFixed(m_ball, fixed); }))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    auto* top = layOutRow(nullptr, {{new BallIdentity(lab), 1}, m_fixed}, 8);
    grid->addLayout(top, 0, 0, 1, 4);
    addMassAndRadius(*grid);
    addPosition(*grid);
    addSpeedAndAngle(*grid);
    new Refresher(this, lab, [this] { refresh(); });
}

ValueField::Pick BallEditor::ofSelected(const char16_t* inPlane, const char16_t* onTrack) const
{
    return [this, inPlane, onTrack]() -> std::optional<ValueName> {
        const char16_t* name = m_lab.scene().track ? onTrack : inPlane;
        return name ? std::optional(ValueName::of(name, m_ball)) : std::nullopt;
    };
}

void BallEditor::place(QGridLayout& grid, int row, int half, Text caption, ValueField* field)
{
    QLabel* label = field->makeCaption(std::move(caption));
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bindTexts(field, [field] { field->setToolTip(field->accessibleName()); });
    grid.addWidget(label, row, 2 * half);
    grid.addWidget(field, row, 2 * half + 1);
}

void BallEditor::addMassAndRadius(QGridLayout& grid)
{
    auto* size = new ValueField(m_lab, "radius", LIVE_TR("Size"), LIVE_TR("Change size"), ofSelected(u"r", u"size"));
    size->setSideEdit([this](double radius) {
        const bool follows = !m_lab.scene().track && m_lab.options().isOn(Option::MassFollowsArea);
        return follows ? edits::setRadius(m_ball, radius, true) : edits::inTurn({});
    });
    m_massSlider = new EditSlider(m_lab, "massSlider", LIVE_TR("Mass"), LIVE_TR("Change mass"), [this](int stop) {
        return ValueName::of(u"m", m_ball).setTo(massAtStop(stop, m_lowestDecade));
    });
    m_massSlider->setRange(0, decades * stopsPerDecade);
    m_followsArea = makeButton<QCheckBox>(LIVE_TR("Mass follows area"));
    m_followsArea->setObjectName("massFollowsArea");
    connect(m_followsArea, &QCheckBox::clicked, this,
            [this](bool on) { m_lab.options().set(Option::MassFollowsArea, on); });

    auto* rows = new QGridLayout;
    rows->setColumnStretch(2, 1);
    rows->setHorizontalSpacing(8);
    rows->setVerticalSpacing(4);
    rows->addWidget(makeLabel(LIVE_TR("Mass")), 0, 0);
    rows->addWidget(m_massSlider, 0, 1, 1, 2);
    rows->addWidget(size->makeCaption([this] { return m_lab.scene().track ? tr("Length") : tr("Radius"); }), 1, 0);
    rows->addWidget(size, 1, 1);
    rows->addWidget(m_followsArea, 1, 2);
    grid.addLayout(rows, grid.rowCount(), 0, 1, 4);
}

void BallEditor::addPosition(QGridLayout& grid)
{
    const int row = grid.rowCount();
    const Text label = LIVE_TR("Move ball");
    auto* x = new ValueField(m_lab, "x", LIVE_TR("Position x"), label, ofSelected(u"x", u"x"));
    auto* y = new ValueField(m_lab, "y", LIVE_TR("Position y"), label, ofSelected(u"y"));
    place(grid, row, 0, [] { return "<i>x</i>"; }, x);
    place(grid, row, 1, [] { return "<i>y</i>"; }, y);
}

void BallEditor::addSpeedAndAngle(QGridLayout& grid)
{
    const int row = grid.rowCount();
    const Text label = LIVE_TR("Change velocity");
    auto* speed = new ValueField(m_lab, "speed", LIVE_TR("Speed"), label, ofSelected(u"v"));
    speed->setObjection([](double value) {
        return value < 0 ? tr("A speed cannot be negative. To turn the ball round, change the angle.") : QString();
    });
    auto* angle = new ValueField(m_lab, "angle", LIVE_TR("Angle to the x axis"), label, ofSelected(u"angle"));
    angle->setObjection([this](double) {
        const bool rests = ValueName::of(u"v", m_ball).atStartOf(m_lab.scene()) == 0;
        return rests ? tr("A ball at rest has no direction. Give it a speed first.") : QString();
    });
    place(grid, row, 0, LIVE_TR("Speed", "short, beside Angle"), speed);
    place(grid, row, 1, LIVE_TR("Angle"), angle);
}

void BallEditor::showMassOnSlider(double mass)
{
    const double exponent = std::log10(mass);
    if (exponent < m_lowestDecade || exponent > m_lowestDecade + decades) {
        m_lowestDecade = exponent >= -2 && exponent <= 3 ? -2 : static_cast<int>(std::floor(exponent)) - 2;
    }
    int stop = 0;
    while (stop < m_massSlider->maximum() &&
           massAtStop(stop, m_lowestDecade) * massAtStop(stop + 1, m_lowestDecade) < mass * mass) {
        ++stop;
    }
    m_massSlider->showValue(stop);
}

void BallEditor::refresh()
{
    const auto current = m_lab.selection().current();
    if (!current) {
        return;
    }
    m_ball = *current;
    ValueField::refreshAllIn(*this);
    const Ball& ball = m_lab.scene().balls[m_ball];
    showMassOnSlider(ball.mass);
    m_fixed->setChecked(ball.fixed);
    m_followsArea->setChecked(m_lab.options().isOn(Option::MassFollowsArea));
    m_followsArea->setVisible(!m_lab.scene().track);
}

} // namespace carom
