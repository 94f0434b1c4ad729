#include "ui/editors/BallTable.h"

#include "core/scene/Rounding.h"
#include "core/study/ValueSetting.h"
#include "core/text/BallNames.h"
#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace carom {

namespace {

constexpr std::array ballColumns{u"m", u"vx", u"vy"};
constexpr int sliderColumn = 1;
constexpr int firstFieldColumn = 2;

/// Whole decades, at least two, that hold both stops.
std::pair<int, int> decadesAround(int lightest, int heaviest)
{
    const auto decadeOf = [](int stop) { return static_cast<int>(std::floor(1.0 * stop / stopsPerDecade)); };
    int first = decadeOf(lightest) * stopsPerDecade;
    int last = -decadeOf(-heaviest) * stopsPerDecade;
    while (last - first < 2 * stopsPerDecade) {
        lightest - first <= last - heaviest ? first -= stopsPerDecade : last += stopsPerDecade;
    }
    return {first, last};
}

} // namespace

/// A ball's number, which selects it.
class BallTable::Badge : public QAbstractButton {
public:
    Badge() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }

    void showBall(BallIndex ball, Rgb color, bool selected)
    {
        if (std::exchange(m_look, {ball, color, selected}) != std::tuple(ball, color, selected)) {
            update();
        }
    }

    QSize sizeHint() const override { return QSize(1, 1) * fingerHeight(*this, qRound(24 * PaintStyle(*this).unit)); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const auto [ball, color, selected] = m_look;
        const PaintStyle style(*this);
        const QPointF centre = QRectF(rect()).center();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (selected || hasFocus()) {
            painter.setPen(style.pen(withAlpha(style.accent, hasFocus() ? 1 : 0.5), 2));
            painter.drawEllipse(centre, 11 * style.unit, 11 * style.unit);
        }
        drawBadge(painter, centre, 9.5 * style.unit, ball, color, style);
    }

private:
    std::tuple<BallIndex, Rgb, bool> m_look;
};

BallTable::BallTable(Lab& lab) : m_lab(lab), m_grid(new QGridLayout(this)), m_scrollBar(new QScrollBar)
{
    setObjectName("ballTable");
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(4);
    m_grid->setVerticalSpacing(2);

    for (int column = firstFieldColumn; QLabel * &heading : m_headings) {
        heading = new UnitHeading(lab, column == firstFieldColumn ? Dimension::Mass : Dimension::Speed);
        heading->setTextFormat(Qt::RichText);
        heading->setAlignment(Qt::AlignCenter);
        heading->setForegroundRole(QPalette::PlaceholderText);

        m_grid->addWidget(heading, 0, column++);
    }
    for (std::size_t place = 0; place < mostRows; ++place) {
        addRow(*m_grid, place);
    }
    // The badges and the sliders come first, so that Tab then goes from number to number.
    for (std::size_t place = 1; place < mostRows; ++place) {
        setTabOrder(m_rows.at(place - 1).slider, m_rows.at(place).badge);
        setTabOrder(m_rows.at(place).badge, m_rows.at(place).slider);
    }
    m_scrollBar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_grid->addWidget(m_scrollBar, 1, firstFieldColumn + 3, mostRows, 1);
    connect(m_scrollBar, &QScrollBar::actionTriggered, this, [this] { confirmTyping(*window()); });
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &BallTable::refresh);
    connect(&lab, &Lab::opened, this, [this] {
        m_stops.reset();
        refresh();
    });
    onEvents(this, {QEvent::Resize}, [this] { shareWidth(); });
    keepInStep(this, lab, [this] { refresh(); }, readablePace);
    // Among a few balls a hit is an event, which the numbers show as soon as the arena and the charts do.
    connect(&lab.playback(), &Playback::frameChanged, this, [this, lastHit = std::optional<double>()]() mutable {
        const Playback& playback = m_lab.playback();
        if (std::exchange(lastHit, playback.frame().lastImpactTime) != lastHit && playback.isPlaying() &&
            m_lab.editsNow() && m_lab.scene().balls.size() <= mostRows && isVisible()) {
            ValueField::refreshAllIn(*this);
        }
    });
}

void BallTable::addRow(QGridLayout& grid, std::size_t place)
{
    Row& row = m_rows.at(place);
    row.badge = new Badge;
    connect(row.badge, &QAbstractButton::clicked, this, [this, &row] {
        const bool adds = QApplication::keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier) ||
                          m_lab.options().isOn(Option::SelectSeveral);
        adds ? m_lab.selection().toggle(row.ball) : m_lab.selection().set({row.ball});
    });
    const int line = static_cast<int>(place) + 1;
    grid.addWidget(row.badge, line, 0);

    row.slider = new EditSlider(
        m_lab, {}, [this, &row] { return nameOf(row.ball, 0); }, LIVE_TR("Change mass"),
        [&row](int stop) {
            const ValueField& mass = *row.fields.front();
            return mass.editFor(mass.unit().toSi(numberAtStop(stop)));
        });
    row.slider->setPageStep(stopsPerDecade);
    row.slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onEvents(row.slider, {QEvent::MouseButtonPress}, [this, &row] { m_lab.selection().set({row.ball}); });
    connect(row.slider, &QSlider::actionTriggered, this, &BallTable::refresh, Qt::QueuedConnection);
    grid.addWidget(row.slider, line, sliderColumn);

    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        const auto pick = [this, &row, column] {
            const ValueName name = ValueName::of(ballColumns.at(column), row.ball);
            return name.is(u"vy") && m_lab.editedScene().track ? std::nullopt : std::optional(name);
        };
        auto* field = new ValueField(
            m_lab, {}, [this, &row, column] { return nameOf(row.ball, column); },
            column == 0 ? Text(LIVE_TR("Change mass")) : LIVE_TR("Change velocity"), pick);
        field->hideUnit();
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->installEventFilter(this);
        grid.addWidget(field, line, firstFieldColumn + static_cast<int>(column));
        row.fields.at(column) = field;
    }
}

QString BallTable::nameOf(BallIndex ball, std::size_t column) const
{
    const bool onTrack = m_lab.editedScene().track;
    const std::array names{tr("Mass"), onTrack ? tr("Velocity") : tr("Velocity x"), tr("Velocity y")};
    return ballCalled(m_lab.editedScene(), ball) + ": " + names.at(column);
}

/// All sliders have one range, so that their handles compare the masses. It stays while it serves, so that no handle
/// jumps when another is let go.
void BallTable::fitSliders(const Scene& scene)
{
    if (scene.balls.empty() || (m_stops && m_lab.isInGesture())) {
        return;
    }
    const DisplayUnit unit = unitIn(scene, Dimension::Mass);
    const auto [least, most] = std::ranges::minmax_element(scene.balls, {}, &Ball::mass);
    const int lightest = nearestStop(unit.fromSi(least->mass));
    const int heaviest = nearestStop(unit.fromSi(most->mass));
    const auto [first, last] = decadesAround(lightest, heaviest);
    if (!m_stops || lightest < m_stops->first || heaviest > m_stops->second ||
        m_stops->second - m_stops->first > last - first + 2 * stopsPerDecade) {
        m_stops = {first, last};
        for (const Row& row : m_rows) {
            row.slider->setRange(first, last);
        }
    }
}

void BallTable::showRow(Row& row, BallIndex ball, const Scene& scene)
{
    const bool exists = ball < scene.ballCount();
    const Ball given = exists ? scene.balls[ball] : Ball();
    row.ball = ball;
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        ValueField* field = row.fields.at(column);
        field->setObjectName(fileKeyOf(ValueName::of(ballColumns.at(column), ball)) + QString::number(ball + 1));
        field->setAccessibleName(nameOf(ball, column));

        field->setEnabled(column == 0 || !given.fixed);
    }
    row.badge->setObjectName("select" + QString::number(ball + 1));
    row.badge->setAccessibleName(ballCalled(scene, ball));
    row.badge->showBall(ball, given.color, std::ranges::count(m_lab.selection().balls(), ball) > 0);
    row.badge->setVisible(exists);

    row.slider->setObjectName("massSlider" + QString::number(ball + 1));
    row.slider->setAccessibleName(nameOf(ball, 0));
    row.slider->showValue(nearestStop(unitIn(scene, Dimension::Mass).fromSi(given.mass)));
    row.slider->setVisible(exists);
    if (const QColor color = PaintStyle(*this).legible(given.color); row.slider->palette().highlight() != color) {
        QPalette own;
        own.setColor(QPalette::Highlight, color);
        row.slider->setPalette(own);
    }
}

int BallTable::rowHeight() const
{
    const Row& row = m_rows.front();
    return std::max({row.badge->sizeHint().height(), row.slider->sizeHint().height(),
                     row.fields.front()->sizeHint().height()}) +
           m_grid->verticalSpacing();
}

int BallTable::heightGivenUp() const
{
    return std::max(0, m_rowsWanted - m_rowsAllowed) * rowHeight();
}

int BallTable::rowsWithout(int pixels) const
{
    const int lacking = (pixels + rowHeight() - 1) / rowHeight();
    return lacking > 0 ? std::max(fewestRows, m_rowsWanted - lacking) : static_cast<int>(mostRows);
}

int BallTable::heightToGiveUp(int pixels) const
{
    return std::max(0, m_rowsWanted - rowsWithout(pixels)) * rowHeight();
}

void BallTable::giveUpHeight(int pixels)
{
    const int rows = rowsWithout(pixels);
    if (std::exchange(m_rowsAllowed, rows) != rows) {
        m_selected.reset(); // It is to be brought into sight again.
        refresh();
    }
}

void BallTable::refresh()
{
    const Scene& scene = m_lab.editedScene();
    const int rows = m_rowsAllowed;
    m_rowsWanted = static_cast<int>(std::min(mostRows, scene.balls.size()));
    const QSignalBlocker quiet(m_scrollBar);
    m_scrollBar->setPageStep(rows);
    m_scrollBar->setMaximum(std::max(0, static_cast<int>(scene.ballCount()) - rows));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    if (const auto ball = m_lab.selection().current(); std::exchange(m_selected, ball) != ball && ball) {
        m_scrollBar->setValue(
            std::clamp(m_scrollBar->value(), static_cast<int>(*ball) - rows + 1, static_cast<int>(*ball)));
    }
    m_headings[0]->setText(axisTitle("<i>m</i>", unitIn(scene, Dimension::Mass).symbol()));
    m_headings[1]->setText(
        axisTitle(symbolOf(Quantity::VelocityX, scene.track), unitIn(scene, Dimension::Speed).symbol()));
    m_headings[2]->setText(
        axisTitle(symbolOf(Quantity::VelocityY, scene.track), unitIn(scene, Dimension::Speed).symbol()));
    m_headings[2]->setVisible(!scene.track);

    fitSliders(scene);
    for (int place = 0; Row & row : m_rows) {
        showRow(row, static_cast<BallIndex>(m_scrollBar->value() + place) + (place < rows ? 0 : scene.ballCount()),
                scene);
        ++place;
    }
    ValueField::refreshAllIn(*this);
    shareWidth();
}

/// The numbers get the width that they need, and the sliders the rest.
void BallTable::shareWidth()
{
    const PaintStyle style(*this);
    const double unit = style.unit;
    const auto setShare = [this](int column, int pixels) {
        if (m_grid->columnStretch(column) != pixels) {
            m_grid->setColumnStretch(column, pixels);
        }
    };
    int rest = width() - m_rows.front().badge->sizeHint().width() - firstFieldColumn * m_grid->horizontalSpacing() -
               (m_scrollBar->isHidden() ? 0 : m_scrollBar->sizeHint().width());
    // In a narrow table the headings would leave a slider too little way to be set.
    const QFont headingFont = style.scaledFont(rest < 270 * unit && !m_headings.back()->isHidden() ? 0.85 : 1);
    for (std::size_t column = 0; column < m_headings.size(); ++column) {
        const bool hasPowers = std::ranges::any_of(m_rows, [column](const Row& row) {
            const ValueField& field = *row.fields.at(column);
            return !field.isHidden() &&
                   (field.text() + formatNumber(field.unit().fromSi(field.value()))).contains(u'×');
        });
        if (QLabel* heading = m_headings.at(column); heading->font() != headingFont) {
            // The row keeps its full height, so that the editor's height does not depend on its width.
            heading->setMinimumHeight(0);
            heading->setFont(style.font);
            heading->setMinimumHeight(heading->sizeHint().height());
            heading->setFont(headingFont);
        }
        const double least =
            column == 0 || m_lab.editsNow() ? 52 : 66; // A typed velocity has a sign and all its digits.
        const double wanted = hasPowers ? 96 * unit : std::clamp(0.18 * width(), least * unit, 84 * unit);
        const int pixels = m_headings.at(column)->isHidden() ? 0 : qRound(wanted);
        setShare(firstFieldColumn + static_cast<int>(column), pixels);
        rest -= pixels + m_grid->horizontalSpacing();
    }
    setShare(sliderColumn, std::max(rest, qRound(40 * unit)));
}

/// Going to a field selects its ball, so that the arena shows whose it is.
bool BallTable::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FocusIn) {
        return false;
    }
    const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
    const Row& row = *std::ranges::find_if(
        m_rows, [watched](const Row& some) { return std::ranges::count(some.fields, watched) > 0; });
    const bool byUser =
        reason == Qt::MouseFocusReason || (window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
                                           (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason));
    if (byUser && !m_lab.document().isChanging() && m_lab.selection().current() != row.ball) {
        m_lab.selection().set({row.ball});
    }
    return false;
}

void BallTable::wheelEvent(QWheelEvent* event)
{
    if (m_scrollBar->isVisible()) {
        QApplication::sendEvent(m_scrollBar, event);
    } else {
        event->ignore();
    }
}

} // namespace carom
