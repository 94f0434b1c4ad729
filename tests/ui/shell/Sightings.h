#pragma once

// Finds the numbers that were given as answers or counted as hands, in a window's work and in files.

#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/model/lesson/ShowOfHands.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace carom::test {

/// Where a number is now.
struct Sighting {
    QString name;
    QChar question; ///< The letter with which its text begins, however it is worded.
    std::size_t place = 0;
};
using Sightings = std::multimap<int, Sighting>;

inline Sightings sightingsIn(const LessonPointer& lesson, const StudentWork& work,
                             const std::vector<ShowOfHands>& hands = {})
{
    Sightings found;
    for (std::size_t place = 0; lesson && place < lesson->questions.size(); ++place) {
        const Sighting here{work.name, lesson->questions[place].text.text().front(), place};
        const Response response = place < work.responses.size() ? work.responses[place] : Response();
        for (const Attempt& attempt : {response.first.value_or(Attempt()), response.later.value_or(Attempt())}) {
            if (const auto* number = std::get_if<double>(&attempt.value)) {
                found.emplace(qRound(*number), here);
            } else if (const auto* words = std::get_if<QString>(&attempt.value)) {
                found.emplace(words->toInt(), here);
            }
        }
        if (place < hands.size() && hands[place].total() > 0) {
            found.emplace(hands[place].total(), here);
        }
    }
    return found;
}

inline Sightings sightingsIn(const QFileInfo& file)
{
    const LoadedScene loaded = loadAny(file.filePath());
    std::vector<ShowOfHands> hands;
    if (const QString part = file.dir().filePath(file.completeBaseName() + ".hands"); QFile::exists(part)) {
        for (const auto& question : QJsonDocument::fromJson(readFile(part)).array()) {
            hands.push_back({{question.toObject().value("counts").toArray().at(0).toInt()}, {}});
        }
    }
    return sightingsIn(loaded.lesson, loaded.work, hands);
}

} // namespace carom::test
