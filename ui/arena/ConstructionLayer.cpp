#include "core/physics/Balance.h"
#include "core/scene/Geometry.h"
#include "core/scene/Rounding.h"
#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// The drawing of one impact, in pixels. Velocities before it arrive at their ball and those after it leave from there,
/// so that the picture reads along the paths.
class Construction {
    Q_DECLARE_TR_FUNCTIONS(carom::Construction)

public:
    Construction(QPainter& painter, Stage& stage, const Impact& impact, bool labelled);

    void draw();

private:
    struct Mover {
        BallIndex ball;
        Vec2 centre;
        Vec2 before; ///< m/s, with y down.
        Vec2 after;
        QColor color;
    };

    bool reveals(Reveal step) const { return m_stage.lab.options().reveal() >= step; }
    bool isSingle() const { return m_impact.contacts.size() == 1; }
    bool isVisible(double speed) const { return std::abs(speed) * m_scale > 5 * m_look.unit; }
    void chooseScale();
    void label(const QString& markup, const QColor& color, Vec2 anchor, Vec2 direction, double size = 1);
    QString valued(const QString& symbol, double speed, QStringView unit) const;
    void drawGuide(Vec2 from, Vec2 to, Qt::PenStyle style);
    void drawArc(Vec2 vertex, Vec2 from, Vec2 to, double radius, const QString& symbol, double degrees);
    void drawLines();
    Vec2 laneOf(std::size_t mover, bool after) const;
    void drawSpeed(const Mover& mover, Vec2 tail, Vec2 tip, const QPen& pen, bool after);
    void drawVelocity(std::size_t index, bool after);
    void drawParts(const Mover& mover, Vec2 tail, bool after);
    double extentAlong(Vec2 direction) const;
    void drawOppositeImpulses();
    void drawNetImpulses();
    void drawOpeningAngle();

    QPainter& m_painter;
    Stage& m_stage;
    const Look& m_look;
    const Impact& m_impact;
    bool m_labelled;
    QRectF m_room;
    std::vector<Mover> m_movers;
    Vec2 m_contact;
    Vec2 m_normal;
    Vec2 m_tangent;
    double m_fastest = 0; ///< m/s.
    double m_reach = 0;   ///< The length of the longest arrow.
    double m_scale = 0;   ///< Pixels per m/s.
    double m_largestRadius = 0;
    bool m_headOn = false; ///< All arrows would lie on one line, so they are drawn in lanes beside it.
};

Construction::Construction(QPainter& painter, Stage& stage, const Impact& impact, bool labelled)
    : m_painter(painter), m_stage(stage), m_look(stage.look), m_impact(impact), m_labelled(labelled),
      m_room(stage.clearArea().marginsRemoved(QMarginsF(1, 1, 1, 1) * 8 * stage.look.unit)),
      m_contact(contactPoint(stage, impact, impact.contacts.front())),
      m_normal(Camera::directionToPixels(impact.contacts.front().normal)),
      m_tangent(Camera::directionToPixels(perpendicular(impact.contacts.front().normal)))
{
    for (const Impact::Participant& participant : impact.participants) {
        const Ball& ball = stage.scene().balls[participant.ball];
        if (!ball.fixed) {
            // Across the edge of a wrap-around arena, the ball is drawn on the side of the contact.
            const Vec2 first = participantOf(impact, impact.contacts.front().ball).position;
            const Vec2 position = first + separation(stage.scene().arena, first, participant.position);
            m_movers.push_back({participant.ball, stage.camera.toPixels(position),
                                Camera::directionToPixels(participant.before),
                                Camera::directionToPixels(participant.after), m_look.legible(ball.color)});
            m_fastest = std::max({m_fastest, length(participant.before), length(participant.after)});
            m_largestRadius = std::max(m_largestRadius, std::min(stage.radiusOf(participant.ball), 50 * m_look.unit));
        }
    }
    chooseScale();
    m_headOn = std::ranges::none_of(m_movers,
                                    [&](const Mover& mover) {
                                        return isVisible(dot(mover.before, m_tangent)) ||
                                               isVisible(dot(mover.after, m_tangent));
                                    }) &&
               std::ranges::all_of(impact.contacts, [&](const Impact::Contact& contact) {
                   return std::abs(cross(contact.normal, impact.contacts.front().normal)) < 0.05;
               });
}

/// As large as the picture has room for.
void Construction::chooseScale()
{
    const double wished = std::max(0.42 * std::min(m_room.width(), m_room.height()), 2.5 * m_largestRadius);
    const auto fits = [&](const Mover& mover) {
        return m_room.contains(toPoint(mover.centre - mover.before * m_scale)) &&
               m_room.contains(toPoint(mover.centre + mover.after * m_scale));
    };
    for (const double share : {1.0, 0.9, 0.8, 0.7, 0.6, 0.5}) {
        m_reach = wished * share;
        m_scale = m_fastest > 0 ? m_reach / m_fastest : 0;
        if (std::ranges::all_of(m_movers, fits)) {
            break;
        }
    }
}

void Construction::draw()
{
    if (!m_stage.isNear(m_contact, m_reach)) {
        return;
    }
    for (const bool after : {false, true}) {
        for (std::size_t mover = 0; mover < m_movers.size() && reveals(after ? Reveal::After : Reveal::Before);
             ++mover) {
            drawVelocity(mover, after);
        }
    }
    if (reveals(Reveal::Impulses)) {
        isSingle() ? drawOppositeImpulses() : drawNetImpulses();
    }
    if (reveals(Reveal::Angle)) {
        drawOpeningAngle();
    }
    if (!m_stage.scene().track || !reveals(Reveal::Before)) {
        drawLines(); // On a track they say nothing new.
    }
}

void Construction::label(const QString& markup, const QColor& color, Vec2 anchor, Vec2 direction, double size)
{
    if (m_labelled) {
        m_stage.labels.add(
            {MathBox::formula(markup, m_look.scaledFont(size)), color, clamped(anchor, m_room), direction});
    }
}

QString Construction::valued(const QString& symbol, double speed, QStringView unit) const
{
    speed = withoutNoise(speed, 10 * m_fastest);
    return symbol + " = \\text{" + withUnit(formatNumber(speed), speed == 0 ? QStringView() : unit) + '}';
}

void Construction::drawGuide(Vec2 from, Vec2 to, Qt::PenStyle style)
{
    if (const auto line = clipped(from, to, m_stage.camera.picture())) {
        m_painter.setPen(m_look.pen(withAlpha(m_look.muted, 0.75), 1, style));
        m_painter.drawLine(*line);
        m_stage.labels.avoidLine(from, to, 0.15);
    }
}

void Construction::drawArc(Vec2 vertex, Vec2 from, Vec2 to, double radius, const QString& symbol, double degrees)
{
    const double sweep = std::atan2(cross(from, to), dot(from, to));
    QPolygonF arc;
    constexpr int pieces = 24;
    for (int piece = 0; piece <= pieces; ++piece) {
        arc << toPoint(vertex + rotated(from, sweep * piece / pieces) * radius);
        if (piece % 4 == 0 && piece > 0) {
            m_stage.labels.avoidLine(toVec(arc[piece - 4]), toVec(arc[piece]), 0.3);
        }
    }
    m_painter.setPen(m_look.pen(m_look.ink, 1.2));
    m_painter.drawPolyline(arc);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(m_look.ink, 0.06));
    m_painter.drawPolygon(arc << toPoint(vertex));
    const Vec2 middle = rotated(from, sweep / 2);
    label(symbol + " = \\text{" + withUnit(formatNumber(roundedToStep(degrees, 0.1)), units::angle) + '}', m_look.ink,
          vertex + middle * radius, middle);
}

void Construction::drawLines()
{
    if (!isSingle()) {
        for (const Impact::Contact& contact : m_impact.contacts) {
            const Vec2 way = Camera::directionToPixels(contact.normal) * (1.6 * m_largestRadius);
            drawGuide(contactPoint(m_stage, m_impact, contact) - way, contactPoint(m_stage, m_impact, contact) + way,
                      Qt::DashLine);
        }
        return;
    }
    const bool atWall = !m_impact.contacts.front().other;
    const Vec2 along = m_normal * (1.3 * m_reach + m_largestRadius);
    const Vec2 across = m_tangent * (std::max(m_reach, extentAlong(m_tangent)) + m_largestRadius);
    const auto centres =
        clipped(m_contact - along, m_contact + (atWall ? m_normal * (12 * m_look.unit) : along), m_room);
    const auto tangent = clipped(m_contact - across, m_contact + across, m_stage.clearArea());
    if (tangent) {
        drawGuide(toVec(tangent->p1()), toVec(tangent->p2()), Qt::DotLine);
        label("\\text{" + tr("tangent") + '}', m_look.muted, toVec(tangent->p1()), -m_tangent, 0.92);
    }
    if (!centres) {
        return;
    }
    drawGuide(toVec(centres->p1()), toVec(centres->p2()), Qt::DashLine);

    // The contact angle stands at the far end of the line, clear of the arrows.
    const double radius = 26 * m_look.unit;
    const Vec2 vertex = toVec(centres->p1());
    drawGuide(vertex, vertex + Vec2{1.5 * radius, 0}, Qt::SolidLine);
    drawArc(vertex, {1, 0}, m_normal, radius, "φ", degreesOf(m_impact.contacts.front().normal));
    label("\\text{" + (atWall ? tr("normal") : tr("line of centres")) + '}', m_look.muted,
          toVec(atWall ? centres->p1() : centres->p2()), atWall ? -m_normal : m_normal, 0.92);
}

/// How far an arrow is moved aside so that it covers no other.
Vec2 Construction::laneOf(std::size_t mover, bool after) const
{
    const Mover& own = m_movers[mover];
    const Vec2 side = (m_tangent.y != 0 ? m_tangent.y > 0 : m_tangent.x > 0) == after ? m_tangent : -m_tangent;
    if (!m_headOn) {
        const bool retraces = isSingle() && !isVisible(dot(own.before, m_tangent)) && dot(own.before, own.after) < 0;
        return side * (retraces ? 4 * m_look.unit : 0);
    }
    const auto stretchOf = [&](const Mover& other) {
        const double centre = dot(other.centre, m_normal);
        return std::minmax({centre, centre + dot(after ? other.after : -other.before, m_normal) * m_scale});
    };
    const auto crowds = [&](const Mover& other) {
        return isVisible(length(after ? other.after : other.before)) &&
               stretchOf(other).first < stretchOf(own).second && stretchOf(own).first < stretchOf(other).second;
    };
    const auto lane = std::ranges::count_if(std::span(m_movers).first(mover), crowds);
    return side * (m_largestRadius + (12 + 26 * static_cast<double>(lane)) * m_look.unit);
}

/// An arrow that ends in its ball gets its head at the rim, where the number does not hide it.
void Construction::drawSpeed(const Mover& mover, Vec2 tail, Vec2 tip, const QPen& pen, bool after)
{
    const double radius = m_stage.radiusOf(mover.ball);
    if (!after && length(tip - mover.centre) < radius / 2 && length(tip - tail) > radius + 8 * m_look.unit) {
        m_painter.setPen(pen);
        m_painter.drawLine(toPoint(tail), toPoint(tip));
        tip -= unit(tip - tail) * radius;
    }
    drawArrow(m_painter, tail, tip, pen, after ? ArrowHead::Filled : ArrowHead::Open);
}

void Construction::drawVelocity(std::size_t index, bool after)
{
    const Mover& mover = m_movers[index];
    const Vec2 velocity = after ? mover.after : mover.before;
    const Vec2 lane = laneOf(index, after);
    const Vec2 tail = mover.centre + lane - (after ? Vec2{} : velocity * m_scale);
    const Vec2 tip = tail + velocity * m_scale;
    const QString symbol = QStringLiteral("v%1_{%2}").arg(after ? "′" : "").arg(mover.ball + 1);
    const double value = m_stage.scene().track ? velocity.x : length(velocity);
    if (!isVisible(length(velocity))) {
        const Vec2 away = m_headOn ? unit(lane) : (after ? -m_tangent : m_tangent);
        label(valued(symbol, value, units::speed), mover.color,
              m_headOn ? tip : mover.centre + away * m_stage.radiusOf(mover.ball), away);
        return;
    }
    if (m_headOn) {
        drawGuide(mover.centre, mover.centre + lane * (1 + 4 * m_look.unit / length(lane)), Qt::SolidLine);
    }
    drawSpeed(mover, tail, tip, m_look.pen(mover.color, after ? 3 : 2.2), after);
    m_stage.labels.avoidLine(tail, tip);
    const Vec2 outward = after ? unit(velocity) : -unit(velocity);
    label(valued(symbol, value, units::speed), mover.color, m_headOn ? (tail + tip) / 2 : (after ? tip : tail),
          m_headOn ? lane : outward, 1.08);
    if (isSingle() && !m_stage.scene().stick && isVisible(dot(velocity, m_tangent))) {
        drawParts(mover, tail, after);
    }
}

/// The tangential parts meet at the ball, where one sees that they are equal.
void Construction::drawParts(const Mover& mover, Vec2 tail, bool after)
{
    const Vec2 velocity = after ? mover.after : mover.before;
    const Vec2 middle = tail + velocity * (m_scale / 2);
    const QColor color = blend(mover.color, m_look.paper, 0.15);
    for (const bool normal : {!after, after}) {
        const Vec2 axis = normal ? m_normal : m_tangent;
        const double part = dot(velocity, axis);
        const Vec2 tip = tail + axis * (part * m_scale);
        drawSpeed(mover, tail, tip, m_look.pen(color, 1.3), after);
        m_stage.labels.avoidLine(tail, tip, 0.7);
        const QString symbol =
            QStringLiteral("v%1_{%2%3}").arg(after ? "′" : "").arg(mover.ball + 1).arg(normal ? 'n' : 't');
        const Vec2 other = normal ? m_tangent : m_normal;
        label(valued(symbol, part, {}), mover.color, (tail + tip) / 2, other * dot((tail + tip) / 2 - middle, other),
              0.92);
        tail = tip;
    }
}

/// How far the balls and their arrows reach from the contact.
double Construction::extentAlong(Vec2 direction) const
{
    double extent = m_largestRadius;
    for (std::size_t k = 0; k < m_movers.size(); ++k) {
        const Mover& mover = m_movers[k];
        const double forLabel = m_headOn ? 18 * m_look.unit : 0;
        extent = std::max({extent, forLabel + dot(laneOf(k, false) - mover.before * m_scale, direction),
                           forLabel + dot(laneOf(k, true) + mover.after * m_scale, direction)});
    }
    return extent;
}

/// Back to back on the tangent, on the side that has more room.
void Construction::drawOppositeImpulses()
{
    const Impact::Contact& contact = m_impact.contacts.front();
    const double size = std::max(0.42 * m_reach, 36 * m_look.unit);
    const QMarginsF forArrows =
        QMarginsF(std::abs(m_normal.x), std::abs(m_normal.y), std::abs(m_normal.x), std::abs(m_normal.y)) * size;
    const auto rootOn = [&](Vec2 side) { return m_contact + side * (extentAlong(side) + 24 * m_look.unit); };
    const Vec2 opening = m_movers.size() == 2 && !m_headOn ? unit(m_movers[0].after) + unit(m_movers[1].after) : Vec2{};
    const auto costOf = [&](Vec2 side) {
        const double cutOff = std::abs(dot(clamped(rootOn(side), m_room) - rootOn(side), side));
        return extentAlong(side) + 10 * cutOff + (dot(side, opening) > 0.1 ? m_reach : 0);
    };
    const Vec2 side = costOf(m_tangent) <= costOf(-m_tangent) ? m_tangent : -m_tangent;
    const Vec2 root = clamped(rootOn(side), m_room.marginsRemoved(forArrows));

    for (const double sign : {-1.0, 1.0}) {
        const std::optional<BallIndex> ball = sign < 0 ? contact.ball : contact.other;
        const QColor color = ball ? m_look.legible(m_stage.scene().balls[*ball].color) : m_look.muted;
        const Vec2 tip = root + m_normal * (sign * size);
        drawBroadArrow(m_painter, root, tip, blend(color, m_look.paper, 0.3), m_look);
        m_stage.labels.avoidLine(root + side * (4 * m_look.unit), tip + side * (4 * m_look.unit));
        m_stage.labels.avoidLine(root - side * (4 * m_look.unit), tip - side * (4 * m_look.unit));
        const QString index = ball ? QString::number(*ball + 1) : "\\text{" + tr("wall") + '}';
        const double value = sign * contact.impulse * (m_stage.scene().track ? contact.normal.x : 1);
        label("Δp_{" + index + "} = \\text{" + withUnit(formatNumber(value), units::momentum) + '}', color, tip,
              m_normal * sign + side * 0.3);
    }
}

void Construction::drawNetImpulses()
{
    const auto changeOf = [&](const Mover& mover) {
        return (mover.after - mover.before) * m_stage.scene().balls[mover.ball].mass;
    };
    double largest = 0;
    for (const Mover& mover : m_movers) {
        largest = std::max(largest, length(changeOf(mover)));
    }
    for (const Mover& mover : m_movers) {
        const Vec2 change = changeOf(mover);
        if (length(change) > 1e-9 * largest) {
            const Vec2 tip = mover.centre + change * (std::max(0.5 * m_reach, 1.8 * m_largestRadius) / largest);
            drawBroadArrow(m_painter, mover.centre, tip, withAlpha(mover.color, 0.35), m_look, 9);
            m_stage.labels.avoidLine(mover.centre, tip);
            label(QStringLiteral("|Δp_{%1}| = \\text{%2}")
                      .arg(mover.ball + 1)
                      .arg(withUnit(formatNumber(length(change)), units::momentum)),
                  mover.color, tip, change, 0.92);
        }
    }
}

void Construction::drawOpeningAngle()
{
    const std::optional<double> degrees = openingAngle(m_impact);
    if (!degrees || m_movers.size() != 2 || m_headOn || m_stage.scene().stick) {
        return;
    }
    // The vertex is where the two paths cross, unless that is far off.
    const Vec2 first = unit(m_movers[0].after);
    const Vec2 second = unit(m_movers[1].after);
    const double crossing = cross(m_movers[1].centre - m_movers[0].centre, second);
    const bool nearby = std::abs(crossing) < 0.5 * m_reach * std::abs(cross(first, second));
    const Vec2 vertex = nearby ? m_movers[0].centre + first * (crossing / cross(first, second)) : m_contact;
    const double radius = std::max(0.8 * m_reach, length(m_contact - vertex) + 2.4 * m_largestRadius);
    for (const Vec2 way : {first, second}) {
        drawGuide(vertex, vertex + way * (1.08 * radius), Qt::SolidLine);
    }
    drawArc(vertex, first, second, radius, "θ", *degrees);
}

} // namespace

void paintConstruction(QPainter& painter, Stage& stage)
{
    constexpr std::size_t mostLabelledBalls = 5;
    std::size_t balls = 0;
    for (const Impact& impact : stage.constructedImpacts()) {
        balls += impact.participants.size();
        Construction(painter, stage, impact, balls <= mostLabelledBalls).draw();
    }
}

} // namespace carom
