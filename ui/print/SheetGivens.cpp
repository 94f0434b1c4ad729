#include "ui/print/SheetGivens.h"

#include "core/lesson/versions/WrittenNumbers.h"
#include "core/physics/Viewpoint.h"
#include "core/text/BallNames.h"
#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "ui/print/Paper.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Whether the places and lengths of the carts can enter an answer.
bool needsPlaces(const Exercise& exercise)
{
    const bool asksForPlace =
        std::ranges::any_of(valuesNamedIn({exercise.question.formula}), [](const ValueName& name) {
            return name.is(u"x") || name.is(u"r") || name.is(u"size") || (name.is(u"t") && name.atEnd);
        });
    const Scene& scene = *exercise.scene;
    const bool beginsOnRoughSection =
        scene.sections.size() > 1 && std::ranges::any_of(scene.balls, [&](const Ball& ball) {
            return scene.sections[sectionAt(scene, ball.position.x)].friction > 0 && ball.velocity.x != 0;
        });
    const Totals& totals = exercise.outcome->after().totals;
    const bool slidesBeforeHit = !exercise.outcome->impacts().empty() && totals.frictionHeat > 0;
    return asksForPlace || beginsOnRoughSection || slidesBeforeHit ||
           exercise.question.sketch == Question::Sketch::Position;
}

std::vector<QStringList> namesHiddenIn(const Exercises& exercises)
{
    std::vector<QStringList> hidden(exercises.size());
    for (std::size_t asking = 0; asking < exercises.size(); ++asking) {
        for (const QString& name : exercises[asking].question.hidden) {
            const auto isTheSameIn = [&](std::size_t other) {
                return other < exercises.size() &&
                       exercises[other].outcome->evaluate(name) == exercises[asking].outcome->evaluate(name);
            };
            for (std::size_t later = asking; isTheSameIn(later); ++later) {
                hidden[later] << name;
            }
            for (std::size_t next = asking; next > 0 && isTheSameIn(next - 1); --next) {
                hidden[next - 1] << name;
            }
        }
    }
    return hidden;
}

/// Words the start values of one question.
struct GivensWriter {
    Q_DECLARE_TR_FUNCTIONS(carom::Worksheet)

public:
    struct Column {
        const NamedValue* value;
        QString symbol;
        DisplayUnit unit;
    };
    using Columns = std::vector<Column>;

    static Columns columnsFor(const Lesson& lesson, const Exercises& exercises);
    QString table(const Columns& columns, bool isInLab) const;
    QString changesSince(const GivensWriter& before, const Columns& columns) const;

    const Outcome& outcome;
    HiddenValues hidden;
    const Scene& scene = outcome.scene();

private:
    /// A start value with the digits that a text gives it, or "?". Empty if the scene has no such value.
    QString number(const ValueName& name, const DisplayUnit& unit) const
    {
        const double value = outcome.valueOf(name);
        if (std::isnan(value) || hidden.hides(name.text())) {
            return std::isnan(value) ? QString() : "?";
        }
        // A slope's sign is said in words.
        return formatGiven(asTyped(unit.fromSi(name.is(u"slope") ? std::abs(value) : value)));
    }

    QString cell(BallIndex ball, const Column& column) const
    {
        const ValueName name{column.value, ball};
        return name.is(u"m") && scene.balls[ball].fixed ? tr("fixed") : number(name, column.unit);
    }

    /// The number with the scene's unit.
    QString given(const ValueName& name) const
    {
        const DisplayUnit unit = unitIn(scene, name.value->dimension);
        return withUnit(number(name, unit), unit.symbol());
    }
    QString given(QStringView name, std::size_t part) const { return given(ValueName::of(name, part)); }

    QString point(const ValueName& x, const ValueName& y) const
    {
        return "<i>x</i>&nbsp;=&nbsp;" + given(x) + "; <i>y</i>&nbsp;=&nbsp;" + given(y);
    }

    QStringList contactFacts() const;
    QStringList sectionFacts() const;
    QStringList facts() const;
};

GivensWriter::Columns GivensWriter::columnsFor(const Lesson& lesson, const Exercises& exercises)
{
    const Scene& first = *exercises.front().scene;
    const bool onTrack = first.track;
    const auto inAnyScene = [&](auto holds) {
        return std::ranges::any_of(exercises, [&](const Exercise& exercise) { return holds(*exercise.scene); });
    };
    const bool hangs = inAnyScene(hasThreads);
    const bool hasPlaces = !onTrack || std::ranges::any_of(exercises, needsPlaces);
    Columns columns;
    const auto add = [&](bool wanted, QStringView name, const QString& symbol) {
        if (const NamedValue* value = ValueName::of(name, 0).value; wanted) {
            columns.push_back({value, symbol, unitUsedIn(lesson, unitIn(first, value->dimension))});
        }
    };
    add(true, u"m", "<i>m</i>");
    add(hasPlaces && onTrack, u"size", tr("length"));
    add(!onTrack, u"r", "<i>r</i>");
    add(hasPlaces, u"x", "<i>x</i>");
    add(!onTrack, u"y", "<i>y</i>");
    add(true, u"vx", symbolOf(Quantity::VelocityX, onTrack));
    add(!onTrack, u"vy", symbolOf(Quantity::VelocityY, onTrack));
    add(hangs || inAnyScene(hasSlopes), u"h", tr("height"));
    add(hangs, u"thread", tr("thread"));
    add(hangs, u"swing", tr("angle"));
    return columns;
}

QStringList GivensWriter::contactFacts() const
{
    // The course speaks of elastic hits long before it explains the coefficient.
    const auto restitution = [&](const ValueName& name) {
        const double value = name.atStartOf(scene);
        const bool hasWord = (value == 0 || value == 1) && !hidden.hides(name.text());
        const QString word = value == 1 ? tr("elastic") : tr("perfectly inelastic");
        return hasWord ? word : tr("coefficient of restitution %1").arg(given(name));
    };
    const QString hits = tr("Collisions: %1.");
    const QString soft = tr("Contacts are soft, with a spring constant of %1.");
    const QString sticking = hasCarts(scene) ? tr("The carts stick together.") : tr("The balls stick together.");
    QStringList all;
    // A spring between two free carts drives them apart for good.
    const bool onlyPart = scene.ballCount() == 2 && !scene.springs.empty() && isIsolated(scene);
    if (scene.ballCount() > 1 && !onlyPart) {
        all << (scene.stick ? sticking : hits.arg(restitution(ValueName::of(u"e"))));
    }
    if (scene.arena.hasWalls() || std::ranges::count(scene.walls, std::optional<double>(), &Wall::restitution) > 0) {
        all << (isUpright(scene)
                    ? tr("At the floor: %1.")
                    : (scene.arena.boundary == Boundary::OneWall ? tr("At the wall: %1.") : tr("At the walls: %1.")))
                   .arg(restitution(ValueName::of(u"eWall")));
    }
    for (std::size_t place = 0; place < std::min(scene.walls.size(), mostRowsOnSheet); ++place) {
        const QString own =
            scene.walls[place].restitution ? ' ' + hits.arg(restitution(ValueName::of(u"wallE", place))) : QString();
        all << tr("A wall runs from %1 to %2.")
                       .arg(point(ValueName::of(u"fromX", place), ValueName::of(u"fromY", place)),
                            point(ValueName::of(u"toX", place), ValueName::of(u"toY", place))) +
                   own;
    }
    if (scene.stiffness != rigid) {
        all << soft.arg(given(ValueName::of(u"k")));
    }
    for (std::size_t place = 0; place < scene.bumpers.size(); ++place) {
        const Bumper& bumper = scene.bumpers[place];
        QStringList own{
            bumper.stick.value_or(scene.stick)
                ? sticking
                : hits.arg(restitution(bumper.restitution ? ValueName::of(u"bumper", place) : ValueName::of(u"e")))};
        if (bumper.stiffness && *bumper.stiffness != rigid) {
            own << soft.arg(given(u"bumperStiffness", place));
        }
        all << tr("Between carts %1: %2").arg(ballNumbers({bumper.first, bumper.second}), own.join(' '));
    }
    for (std::size_t place = 0; place < std::min(scene.springs.size(), mostRowsOnSheet); ++place) {
        const SpringRelease& spring = scene.springs[place];
        all << (scene.track ? tr("A spring between carts %1 releases %2.")
                            : tr("A spring between balls %1 releases %2."))
                   .arg(ballNumbers({spring.first, spring.second}), given(u"spring", place));
    }
    return all;
}

QStringList GivensWriter::sectionFacts() const
{
    QStringList all;
    for (std::size_t place = 0; place < scene.sections.size(); ++place) {
        const Section& section = scene.sections[place];
        const QString ordinal = QString::number(place + 1);
        const QString angle = given(u"slope", place);
        const QString slope = section.slope == 0              ? tr("level")
                              : std::abs(section.slope) == 90 ? tr("upright")
                              : section.slope > 0             ? tr("rising at %1").arg(angle)
                                                              : tr("falling at %1").arg(angle);
        const QString surface =
            section.friction == 0 ? tr("smooth") : tr("coefficient of friction %1").arg(given(u"friction", place));
        if (scene.sections.size() == 1) {
            all << tr("The track: %1, %2.").arg(slope, surface);
        } else if (place + 1 == scene.sections.size()) {
            all << tr("Section %1: %2, %3.").arg(ordinal, slope, surface);
        } else {
            all << tr("Section %1: %2 long, %3, %4.").arg(ordinal, given(u"length", place), slope, surface);
        }
    }
    return all;
}

QStringList GivensWriter::facts() const
{
    QStringList all = contactFacts() + sectionFacts();
    for (std::size_t place = 0; place < scene.pushes.size(); ++place) {
        all << tr("A force of %1 acts on cart %2 for %3, from %4 on.")
                   .arg(given(u"push", place), given(u"pushed", place), given(u"pushTime", place),
                        "<i>t</i>&nbsp;=&nbsp;" + given(u"pushStart", place));
    }
    if (scene.isFromSide) {
        all << tr("The plane is seen from the side, and y points up.");
    } else if (scene.friction > 0) {
        all << tr("The table has a coefficient of friction of %1.").arg(given(ValueName::of(u"mu")));
    }
    if (scene.ring) {
        all << tr("The ring has a radius of %1, and its centre at %2.")
                   .arg(given(ValueName::of(u"ringR")), point(ValueName::of(u"ringX"), ValueName::of(u"ringY")));
    }
    if (!scene.sections.empty() || hasThreads(scene) || pullOf(scene) > 0) {
        all << tr("Gravity: %1.").arg("<i>g</i>&nbsp;=&nbsp;" + given(ValueName::of(u"g")));
    }
    if (isUpright(scene)) {
        all << (scene.sections.front().slope > 0 ? tr("Up is positive.") : tr("Down is positive."));
    } else if (scene.track) {
        all << tr("Right is positive.");
    }
    if (scene.balls.size() > mostRowsOnSheet) {
        all << tr("There are %1 balls in all.").arg(scene.balls.size());
    }
    return all;
}

QString GivensWriter::table(const Columns& columns, bool isInLab) const
{
    QStringList headings{QString()};
    for (const Column& column : columns) {
        headings << axisTitle(column.symbol, column.unit.symbol());
    }
    QString rows = tableRow(headings, "th");
    for (BallIndex ball = 0; ball < std::min(scene.balls.size(), mostRowsOnSheet); ++ball) {
        QStringList row{escaped(numberedName(scene, ball))};
        for (const Column& column : columns) {
            const QString value = cell(ball, column);
            row << (value.isEmpty() ? "–" : value);
        }
        rows += tableRow(row);
    }
    return "<h4>" + (isInLab ? tr("Given") : tr("Given, in the centre-of-mass frame")) + "</h4>" + tableOf(rows, 3) +
           "<p>" + facts().join(' ') + "</p>";
}

QString GivensWriter::changesSince(const GivensWriter& before, const Columns& columns) const
{
    QStringList changes;
    for (BallIndex ball = 0; ball < std::min(scene.balls.size(), mostRowsOnSheet); ++ball) {
        QStringList values;
        for (const Column& column : columns) {
            if (const QString value = cell(ball, column); !value.isEmpty() && value != before.cell(ball, column)) {
                values << column.symbol + "&nbsp;=&nbsp;" + withUnit(value, column.unit.symbol());
            }
        }
        if (!values.isEmpty()) {
            changes << tr("%1 has %2.").arg(ballCalled(scene, ball), listInWords(values));
        }
    }
    const QStringList known = before.facts();
    std::ranges::copy_if(facts(), std::back_inserter(changes),
                         [&](const QString& fact) { return !known.contains(fact); });
    return changes.isEmpty() ? QString() : tr("From here on:") + ' ' + changes.join(' ');
}

} // namespace

std::vector<SheetGivens> sheetGivensOf(const Lesson& lesson, const Exercises& exercises, bool reveals)
{
    const GivensWriter::Columns columns = GivensWriter::columnsFor(lesson, exercises);
    const std::vector<QStringList> hidden = namesHiddenIn(exercises);
    std::vector<SheetGivens> all;
    for (std::size_t place = 0; place < exercises.size(); ++place) {
        const GivensWriter own{*exercises[place].outcome, reveals ? HiddenValues() : HiddenValues(hidden[place])};
        all.push_back({exercises[place].question.task ? QString() // Its text has its givens.
                       : place == 0 ? own.table(columns, Viewpoint::of(own.scene, lesson.centreOfMassFrame).isLab())
                                    : own.changesSince({*exercises[place - 1].outcome, all.back().hidden}, columns),
                       own.hidden});
    }
    return all;
}

} // namespace carom
