#pragma once

#include "core/scene/Random.h"
#include "core/scene/Vec2.h"
#include "core/task/Task.h"

#include <QMap>

#include <Eigen/Dense>

namespace carom::test {

/// A collision of a random kind, whose cells are worked out forwards from its start, by formulas of its own.
class RandomTask {
public:
    using Values = QMap<QString, double>;

    /// Round numbers make zeros and ties.
    RandomTask(Random& random, bool isRound)
    {
        using enum Task::Kind;
        using Phase = Task::Phase;
        const auto anyOf = [&]<typename Item>(std::initializer_list<Item> items) {
            return std::data(items)[random.below(items.size())];
        };
        kind.kind = anyOf({Unknown, Unknown, Elastic, Bounce, Bounce, Stick, Apart, Force, Wall});
        kind.space = anyOf({Task::Space::Line, Task::Space::Line, Task::Space::Components, Task::Space::Directions});
        if (!kind.isInPlane() && random.below(2) == 0) {
            kind.before[0] = anyOf({Phase::None, Phase::Ramp, Phase::Slide, Phase::Swing, Phase::Push});
            kind.after.at(kind.bodies() - 1) =
                anyOf({Phase::None, Phase::Ramp, Phase::Slide, Phase::Swing, Phase::Wall});
        }
        kind = kind.tidied();
        const auto draw = [&](double least, double most, std::initializer_list<double> round) {
            return isRound ? anyOf(round) : random.between(least, most);
        };
        m_start = {{"m1", draw(0.5, 4, {1, 2, 0.5})},     {"m2", draw(0.5, 4, {1, 2, 3})},
                   {"n1", draw(2, 5, {2, 3, 4})},         {"n2", draw(-3, 1.5, {0, 0, 1, -2})},
                   {"t1", draw(-3, 3, {0, 3, -2})},       {"t2", draw(-3, 3, {0, 0, 1})},
                   {"phi", draw(-170, 170, {0, 90, 30})}, {"e", draw(0.1, 0.9, {0.5, 0.25, 0.8})},
                   {"time", draw(0.005, 0.02, {0.01})},   {"way", draw(3, 5, {4})},
                   {"thread", draw(3, 5, {4})},           {"friction", draw(0.1, 0.6, {0.2, 0.5})},
                   {"eWall", draw(0.2, 0.9, {0.5})}};
    }

    Values values() const { return valuesFrom(m_start); }

    /// Whether the cell stays the same in every small change of the start that keeps the givens. Nothing if
    /// that is too close to call.
    std::optional<bool> isFixedBy(const QString& name, const QStringList& givens) const
    {
        Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(givens.size() + 1, m_start.size());
        for (Eigen::Index column = 0; const QString& start : m_start.keys()) {
            Values above = m_start;
            Values below = m_start;
            above[start] *= 1 + 1e-5;
            below[start] *= 1 - 1e-5;
            above = valuesFrom(above);
            below = valuesFrom(below);
            for (Eigen::Index row = 0; const QString& cell : givens + QStringList{name}) {
                const double change = above[cell] - below[cell];
                slopes(row++, column) = std::abs(change) > 1e-13 * (1 + std::abs(above[cell])) ? change : 0;
            }
            ++column;
        }
        for (auto row : slopes.rowwise()) {
            row.normalize();
        }
        const auto rankOf = [](const Eigen::MatrixXd& matrix, double least) {
            return Eigen::FullPivLU<Eigen::MatrixXd>(matrix).setThreshold(least).rank();
        };
        const Eigen::MatrixXd given = slopes.topRows(givens.size());
        if (rankOf(given, 1e-3) != rankOf(given, 1e-8) || rankOf(slopes, 1e-3) != rankOf(slopes, 1e-8)) {
            return std::nullopt;
        }
        return rankOf(slopes, 1e-3) == rankOf(given, 1e-3);
    }

    Task kind;

private:
    static constexpr double gravity = 9.81;

    void addVector(Values& cells, const QString& stem, const QString& end, Vec2 vector) const
    {
        cells[stem + 'x' + end] = vector.x;
        if (kind.isInPlane()) {
            cells[stem + 'y' + end] = vector.y;
            cells[stem + end] = length(vector);
        }
        if (kind.isInPlane() && stem == "v" && length(vector) > 1e-9) {
            cells["angle" + end] = degreesOf(vector);
        }
    }

    Values valuesFrom(const Values& start) const
    {
        using enum Task::Kind;
        const bool isPair = kind.bodies() == 2;
        const Vec2 normal = fromPolar(1, kind.isInPlane() ? start["phi"] : 0);
        const Vec2 across = kind.isInPlane() ? Vec2{-normal.y, normal.x} : Vec2();
        const std::array masses{start["m1"], isPair ? start["m2"] : 0};
        const Vec2 first = normal * start["n1"] + across * start["t1"];
        const Vec2 second = isPair ? normal * start["n2"] + across * start["t2"] : Vec2();
        const std::array before{first, kind.kind == Apart ? first : second};
        const double e = kind.kind == Elastic ? 1 : start["e"];
        const double reduced = isPair ? masses[0] * masses[1] / (masses[0] + masses[1]) : masses[0];
        const Vec2 impulse = kind.kind == Stick
                                 ? (second - first) * reduced
                                 : normal * (dot(second - first, normal) * reduced * (kind.kind == Force ? e : 1 + e));
        const std::array after{first + impulse / masses[0], isPair ? before[1] - impulse / masses[1] : Vec2()};
        Values cells{{"impulse'", length(impulse)},
                     {"contactTime'", start["time"]},
                     {"meanForce'", length(impulse) / start["time"]}};
        for (int body = 0; body < kind.bodies(); ++body) {
            cells['m' + QString::number(body + 1)] = masses.at(body);
            for (const auto& [prime, velocity] : {std::pair("", before.at(body)), {"'", after.at(body)}}) {
                const QString end = QString::number(body + 1) + prime;
                addVector(cells, "v", end, velocity);
                addVector(cells, "p", end, velocity * masses.at(body));
                cells['E' + end] = masses.at(body) * dot(velocity, velocity) / 2;
                cells[QStringLiteral("E") + prime] += cells['E' + end];
            }
        }
        cells["Q'"] = kind.kind == Elastic ? 0 : cells["E"] - cells["E'"];
        cells["share'"] = cells["Q'"] / cells["E"];
        if (kind.kind == Unknown || kind.kind == Bounce || kind.kind == Wall) {
            cells["e"] = e;
        }
        if (kind.isInPlane() && kind.kind <= Bounce) {
            cells["phi"] = start["phi"];
        }
        addPhases(cells, start);
        return cells;
    }

    void addPhases(Values& cells, const Values& start) const
    {
        using enum Task::Phase;
        const QString last = QString::number(kind.bodies());
        const Task::Phase after = kind.after.at(kind.bodies() - 1);
        const auto addHeight = [&](const QString& height, const QString& swing, const QString& body, double speed,
                                   bool hangs) {
            cells[height] = speed * speed / (2 * gravity);
            if (hangs) {
                cells["thread" + body] = start["thread"] * (body == "1" ? 1 : start["eWall"] + 1);
                cells[swing] = std::acos(1 - cells[height] / cells["thread" + body]) * 180 / std::numbers::pi;
            }
        };
        const double arrival = cells["vx1"];
        const double leaving = cells["vx" + last + '\''];
        if (kind.before[0] == Ramp || kind.before[0] == Swing) {
            addHeight("h1", "swing1", "1", arrival, kind.before[0] == Swing);
        } else if (kind.before[0] == Slide) {
            cells["approach1"] = start["way"];
            cells["start1"] = std::sqrt(arrival * arrival + 2 * start["friction"] * gravity * start["way"]);
        } else if (kind.before[0] == Push) {
            cells["pushDistance1"] = start["way"];
            cells["pushTime1"] = 2 * start["way"] / arrival;
            cells["push1"] = cells["E1"] / start["way"];
        }
        if (after == Ramp || after == Swing) {
            addHeight("hmax" + last + '\'', "swingmax" + last + '\'', last, leaving, after == Swing);
        } else if (after == Slide) {
            cells["slide" + last + '\''] = leaving * leaving / (2 * start["friction"] * gravity);
        } else if (after == Wall) {
            cells["eWall"] = start["eWall"];
            cells["rebound2'"] = -start["eWall"] * leaving;
        }
        if (kind.before[0] == Slide || after == Slide) {
            cells["friction"] = start["friction"];
        }
    }

    Values m_start;
};

} // namespace carom::test
