#include "ui/editors/BallEditor.h"

#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/numbers/Formatting.h"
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
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(new BallIdentity(lab), 1);
    top->addWidget(m_fixed);
    grid->addLayout(top, 0, 0, 1, 4);
    addMassAndRadius(*grid);
    addPosition(*grid);
    addSpeedAndAngle(*grid);
    new Refresher(this, lab, [this] { refresh(); });
}

NumberField* BallEditor::addField(NumberField* widget, std::function<double(const Ball&)> read)
{
    m_fields.push_back({widget, std::move(read)});
    return widget;
}

QLabel* BallEditor::place(QGridLayout& grid, int row, int half, Text caption, NumberField* field)
{
    QLabel* label = makeRichLabel(std::move(caption));
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bindTexts(field, [field] { field->setToolTip(field->accessibleName()); });
    grid.addWidget(label, row, 2 * half);
    grid.addWidget(field, row, 2 * half + 1);
    if (half == 1) {
        m_offTrack.insert(m_offTrack.end(), {label, field});
    }
    return label;
}

void BallEditor::addMassAndRadius(QGridLayout& grid)
{
    const auto setMass = [this](double mass) {
        return edits::changeBall(m_ball, [mass](Ball& ball) { ball.mass = mass; });
    };
    const auto setRadius = [this](double size) {
        return m_lab.scene().track ? edits::keepingHeights(edits::setRadius(m_ball, size / 2, false))
                                   : edits::setRadius(m_ball, size, m_lab.options().isOn(Option::MassFollowsArea));
    };
    m_massSlider = new EditSlider(m_lab, "massSlider", LIVE_TR("Mass"), LIVE_TR("Change mass"),
                                  [this, setMass](int stop) { return setMass(massAtStop(stop, m_lowestDecade)); });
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
    m_sizeLabel = new QLabel;
    rows->addWidget(m_sizeLabel, 1, 0);
    rows->addWidget(
        addField(makeEditField(m_lab, "radius", LIVE_TR("Size"), units::length, LIVE_TR("Change size"), setRadius),
                 [this](const Ball& ball) { return m_lab.scene().track ? 2 * ball.radius : ball.radius; }),
        1, 1);
    rows->addWidget(m_followsArea, 1, 2);
    m_offTrack.push_back(m_followsArea);
    grid.addLayout(rows, grid.rowCount(), 0, 1, 4);
}

void BallEditor::addPosition(QGridLayout& grid)
{
    const int row = grid.rowCount();

    const auto add = [&](int half, const QString& id, const Text& name, double Vec2::* part) {
        const auto edit = [this, part](double value) {
            return edits::fromBall(m_ball, [ball = m_ball, part, value](const Ball& now) {
                Vec2 position = now.position;
                position.*part = value;
                return edits::moveBall(ball, position);
            });
        };
        NumberField* field = makeEditField(m_lab, id, name, units::length, LIVE_TR("Move ball"), edit);
        place(
            grid, row, half, [id] { return "<i>" + id + "</i>"; }, addField(field, [this, part](const Ball& ball) {
                return withoutNoise(ball.position.*part, m_lab.playback().scales().length);
            }));
    };
    add(0, "x", LIVE_TR("Position x"), &Vec2::x);
    add(1, "y", LIVE_TR("Position y"), &Vec2::y);
}

Edit BallEditor::changingVelocity(std::function<Vec2(Vec2)> change) const
{
    return edits::fromBall(m_ball, [ball = m_ball, change = std::move(change)](const Ball& now) {
        return edits::setVelocity(ball, change(now.velocity));
    });
}

void BallEditor::addSpeedAndAngle(QGridLayout& grid)
{
    const int row = grid.rowCount();
    const Text label = LIVE_TR("Change velocity");
    const auto tryChange = [this, label](std::function<Vec2(Vec2)> change) {
        return tryEdit(m_lab, label, changingVelocity(std::move(change)));
    };
    auto* speed = new NumberField("speed", LIVE_TR("Speed"), units::speed, [tryChange](double value) {
        return value < 0 ? tr("A speed cannot be negative. To turn the ball round, change the angle.")
                         : tryChange([value](Vec2 velocity) {
                               return (velocity == Vec2{} ? Vec2{1, 0} : unit(velocity)) * value;
                           });
    });
    auto* angle =
        new NumberField("angle", LIVE_TR("Angle to the x axis"), units::angle, [this, tryChange](double degrees) {
            return m_ball < m_lab.scene().ballCount() && m_lab.scene().balls[m_ball].velocity == Vec2{}
                       ? tr("A ball at rest has no direction. Give it a speed first.")
                       : tryChange([degrees](Vec2 velocity) { return fromPolar(length(velocity), degrees); });
        });
    m_offTrack.push_back(place(grid, row, 0, LIVE_TR("Speed", "short, beside Angle"),
                               addField(speed, [](const Ball& ball) { return length(ball.velocity); })));
    m_offTrack.push_back(speed);
    place(grid, row, 1, LIVE_TR("Angle"),
          addField(angle, [](const Ball& ball) { return withoutNoise(degreesOf(ball.velocity), 180); }));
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
    // What was half typed for one ball must not land on another.
    const bool another = std::exchange(m_ball, *current) != *current;
    const Ball ball = m_lab.scene().balls[m_ball];
    for (const Field& field : m_fields) {
        field.widget->showValue(field.read(ball));
        if (another) {
            field.widget->revert();
        }
    }
    for (QWidget* widget : m_offTrack) {
        widget->setVisible(!m_lab.scene().track);
    }
    showMassOnSlider(ball.mass);
    m_fixed->setChecked(ball.fixed);
    m_followsArea->setChecked(m_lab.options().isOn(Option::MassFollowsArea));
    m_sizeLabel->setText(m_lab.scene().track ? tr("Length") : tr("Radius"));
}

} // namespace carom
