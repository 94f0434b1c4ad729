#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/SceneFormat.h"

namespace carom {

void taskKeys(JsonFields& json, Task& task)
{
    // In the order of their enumerations.
    static const QStringList kinds{"unknown", "elastic", "bounce", "stick", "apart", "force", "wall", "jet"};
    static const QStringList spaces{"line", "components", "directions", "from-line"};
    static const QStringList phases{"none", "ramp", "slide", "swing", "push", "wall", "coast"};
    constexpr qsizetype longestText = 200;

    json.optional("ofScene", task.end.has_value()).object([&](JsonFields& end) { momentKeys(end, engaged(task.end)); });
    json.optional("kind", !task.end).choice(task.kind, kinds);
    json.optional("space", !task.end).choice(task.space, spaces);
    for (const auto& [key, phase] : {std::pair("before1", &task.before.front()),
                                     {"before2", &task.before.back()},
                                     {"after1", &task.after.front()},
                                     {"after2", &task.after.back()}}) {
        json.optional(key, *phase != Task::Phase::None).choice(*phase, phases);
    }
    json.rare("secondHit", task.hasSecondHit);
    json.optional("solution", task.solution > 0).index(task.solution, mostEntries);
    const JsonValue cells = json.required("cells");
    const auto refuseSize = [&] {
        json.refuse(QCoreApplication::translate("TaskFormat", "A task can have %1 cells of up to %2 characters.")
                        .arg(mostEntries)
                        .arg(longestText));
    };
    cells.givenLength() > mostEntries ? refuseSize() : void();
    cells.objects(task.entries, {}, [&](JsonFields& cell, Task::Entry& entry) {
        cell.required("name", entry.name);
        cell.required("text", entry.text);
        json.isReading() && entry.text.size() > longestText ? refuseSize() : void();
    });
}

} // namespace carom
