#include "ui/editors/StartTable.h"

#include "core/study/ValueSetting.h"
#include "core/text/BallNames.h"
#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"

#include <QAbstractButton>
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace carom {

namespace {

constexpr std::array startColumns{u"m", u"vx", u"vy"};

} // namespace

/// A ball's number, which selects it.
class StartTable::Badge : public QAbstractButton {
public:
    Badge() { setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed); }

    void showBall(BallIndex ball, Rgb color, bool selected)
    {
        if (std::exchange(m_look, {ball, color, selected}) != std::tuple(ball, color, selected)) {
            update();
        }
    }

    QSize sizeHint() const override { return QSize(1, 1) * fingerHeight(*this, qRound(26 * PaintStyle(*this).unit)); }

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
            painter.drawEllipse(centre, 11.8 * style.unit, 11.8 * style.unit);
        }
        drawBadge(painter, centre, 10 * style.unit, ball, color, style);
    }

private:
    std::tuple<BallIndex, Rgb, bool> m_look;
};

StartTable::StartTable(Lab& lab) : m_lab(lab), m_grid(new QGridLayout(this)), m_scrollBar(new QScrollBar)
{
    setObjectName("startTable");
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(4);
    m_grid->setVerticalSpacing(2);
    for (int column = 1; QLabel * &heading : m_headings) {
        heading = new UnitHeading(lab, column == 1 ? Dimension::Mass : Dimension::Speed);
        heading->setTextFormat(Qt::RichText);
        heading->setAlignment(Qt::AlignCenter);
        heading->setForegroundRole(QPalette::PlaceholderText);
        m_grid->setColumnStretch(column, 1);
        m_grid->addWidget(heading, 0, column++);
    }
    for (std::size_t place = 0; place < mostRows; ++place) {
        addRow(*m_grid, place);
    }
    // The badges come first, so that Tab then goes from number to number.
    for (std::size_t place = 1; place < mostRows; ++place) {
        setTabOrder(m_rows.at(place - 1).badge, m_rows.at(place).badge);
    }
    m_scrollBar->setPageStep(mostRows);
    m_grid->addWidget(m_scrollBar, 1, 4, mostRows, 1);
    connect(m_scrollBar, &QScrollBar::actionTriggered, this, [this] { confirmTyping(*window()); });
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &StartTable::refresh);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

void StartTable::addRow(QGridLayout& grid, std::size_t place)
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
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        const auto pick = [this, &row, column] {
            const ValueName name = ValueName::of(startColumns.at(column), row.ball);
            return name.is(u"vy") && m_lab.scene().track ? std::nullopt : std::optional(name);
        };
        auto* field = new ValueField(
            m_lab, {}, [this, &row, column] { return nameOf(row.ball, column); },
            column == 0 ? Text(LIVE_TR("Change mass")) : LIVE_TR("Change velocity"), pick);
        field->hideUnit();
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->installEventFilter(this);
        grid.addWidget(field, line, static_cast<int>(column) + 1);
        row.fields.at(column) = field;
    }
}

QString StartTable::nameOf(BallIndex ball, std::size_t column) const
{
    const bool onTrack = m_lab.scene().track;
    const std::array names{tr("Mass"), onTrack ? tr("Velocity") : tr("Velocity x"), tr("Velocity y")};
    return ballCalled(m_lab.scene(), ball) + ": " + names.at(column);
}

void StartTable::showRow(Row& row, BallIndex ball)
{
    const Scene& scene = m_lab.scene();
    const bool exists = ball < scene.ballCount();
    const Ball given = exists ? scene.balls[ball] : Ball();
    const QFont font = PaintStyle(*this).scaledFont(1.15);
    row.ball = ball;
    for (std::size_t column = 0; column < row.fields.size(); ++column) {
        ValueField* field = row.fields.at(column);
        field->setObjectName(fileKeyOf(ValueName::of(startColumns.at(column), ball)) + QString::number(ball + 1));
        field->setAccessibleName(nameOf(ball, column));
        field->setFont(font);
        field->setEnabled(column == 0 || !given.fixed);
    }
    row.badge->setObjectName("select" + QString::number(ball + 1));
    row.badge->setAccessibleName(ballCalled(scene, ball));
    row.badge->showBall(ball, given.color, std::ranges::count(m_lab.selection().balls(), ball) > 0);
    row.badge->setVisible(exists);
}

void StartTable::refresh()
{
    const Scene& scene = m_lab.scene();
    constexpr int rows = mostRows;
    const QSignalBlocker quiet(m_scrollBar);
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
    if (const int stretch = scene.track ? 0 : 1; m_grid->columnStretch(3) != stretch) {
        m_grid->setColumnStretch(3, stretch);
    }
    for (BallIndex ball = m_scrollBar->value(); Row & row : m_rows) {
        showRow(row, ball++);
    }
    ValueField::refreshAllIn(*this);
}

/// Going to a field selects its ball, so that the arena shows whose it is.
bool StartTable::eventFilter(QObject* watched, QEvent* event)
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

void StartTable::wheelEvent(QWheelEvent* event)
{
    if (m_scrollBar->isVisible()) {
        QApplication::sendEvent(m_scrollBar, event);
    } else {
        event->ignore();
    }
}

} // namespace carom
