#include "core/io/tables/ParticleReader.h"

#include "core/io/TextEncoding.h"
#include "core/io/tables/Csv.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace carom {

std::optional<LoadedScene> readParticles(const QByteArray& bytes)
{
    static const QRegularExpression loneCount(R"(^\s*[0-9]{1,18}[ \t]*[\r\n])");
    const QString text = decodings(bytes).value(0);
    if (!text.left(1000).contains(loneCount)) {
        return std::nullopt;
    }
    constexpr qsizetype numbersPerBall = 9;
    CsvReader reader(text, ' ');
    const CsvRow first = reader.next().value_or(CsvRow());
    const qulonglong count = first.cells.value(0).toULongLong();
    if (count > limits::maxBalls) {
        refuseLine(first.line, describe({Problem::Kind::TooManyBalls}));
    }
    LoadedScene result;
    result.scene.arena = {1, 1, Boundary::Walls};
    while (const auto row = reader.next()) {
        if (row->cells.size() != numbersPerBall) {
            refuseLine(row->line,
                       QCoreApplication::translate(
                           "ParticleReader", "A particle needs nine numbers: x y vx vy radius mass red green blue."));
        }
        const auto at = [&](qsizetype cell) { return numberIn(row->cells[cell], row->line); };
        const auto channel = [&](qsizetype cell) { return static_cast<Rgb>(std::clamp(at(cell), 0.0, 255.0)); };
        result.scene.balls.push_back(
            {{at(0), at(1)}, {at(2), at(3)}, at(5), at(4), false, channel(6) << 16U | channel(7) << 8U | channel(8)});
    }
    if (result.scene.balls.size() != count) {
        refuseLine(first.line,
                   QCoreApplication::translate("ParticleReader", "The file announces %1 particles, but has %2.")
                       .arg(count)
                       .arg(result.scene.balls.size()));
    }
    return result;
}

} // namespace carom
