#include "core/task/Task.h"

#include <QRegularExpression>

namespace carom {

QString Task::textOf(const QString& name) const
{
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? QString() : found->text;
}

bool Task::gives(const QString& name) const
{
    return std::ranges::any_of(entries, [&](const Entry& entry) { return entry.name == name && !entry.isSought(); });
}

QStringList Task::sought() const
{
    QStringList names;
    for (const Entry& entry : entries) {
        names += entry.isSought() ? QStringList{entry.name} : QStringList();
    }
    return names;
}

Task Task::with(const QString& name, const QString& text) const
{
    Task changed = *this;
    changed.solution = 0;
    const auto found = std::ranges::find(changed.entries, name, &Entry::name);
    if (text.isEmpty()) {
        std::erase_if(changed.entries, [&](const Entry& entry) { return entry.name == name; });
    } else if (found == changed.entries.end()) {
        changed.entries.push_back({name, text});
    } else {
        found->text = text;
    }
    return changed;
}

bool Task::allows(Phase phase, int body, bool isAfter) const
{
    if (phase == Phase::None) {
        return true;
    }
    const bool isOneAfterwards = kind == Kind::Stick && isAfter;
    if (body >= bodies() || kind == Kind::Jet || (kind == Kind::Apart && !isAfter) || (isOneAfterwards && body == 0) ||
        (isAfter ? phase == Phase::Push : phase >= Phase::Wall)) {
        return false;
    }
    if (phase == Phase::Wall) { // The walls of a scene have one elasticity.
        return !isInPlane() && bodies() == 2 && (body == 1 || after[1] != Phase::Wall);
    }
    return !isInPlane() || phase == Phase::Slide || phase == Phase::Coast;
}

bool Task::allowsSecondHit() const
{
    const auto flies = [](Phase phase) { return phase == Phase::None || phase == Phase::Wall; };
    return bodies() == 2 && !isInPlane() && std::ranges::all_of(after, flies) &&
           (kind != Kind::Stick || after[1] == Phase::None);
}

Task Task::tidied() const
{
    Task task = *this;
    const bool hasLine = kind != Kind::Stick && kind != Kind::Apart && kind != Kind::Force;
    task.space = kind == Kind::Jet ? Space::Line : (space == Space::FromLine && !hasLine ? Space::Directions : space);
    if (kind == Kind::Stick && after[1] == Phase::None) {
        task.after[1] = after[0];
    }
    for (const int body : {0, 1}) {
        task.before.at(body) = task.allows(before.at(body), body, false) ? before.at(body) : Phase::None;
        task.after.at(body) = task.allows(task.after.at(body), body, true) ? task.after.at(body) : Phase::None;
    }
    task.hasSecondHit = hasSecondHit && task.allowsSecondHit();
    return task;
}

QString refusalOfEntries(std::size_t count)
{
    return count > mostEntries
               ? QCoreApplication::translate("Task", "A task can have at most %1 values.").arg(mostEntries)
               : QString();
}

Task taskNaming(std::vector<Task::Entry> entries)
{
    using Phase = Task::Phase;
    Task task{.entries = std::move(entries)};
    const auto names = [&](const QString& pattern) {
        const QRegularExpression whole(QRegularExpression::anchoredPattern(pattern));
        return std::ranges::any_of(task.entries, [&](const Task::Entry& entry) { return entry.name.contains(whole); });
    };
    const bool sticks = task.textOf("stick") == "1";
    if (sticks || names(".*[23]'*|massRatio|theta'|apart'")) {
        task.kind = sticks ? Task::Kind::Stick : Task::Kind::Unknown;
    } else {
        task.kind =
            names("massRate") ? Task::Kind::Jet : (names("e|phi|wallAngle") ? Task::Kind::Wall : Task::Kind::Force);
    }
    if (sticks || task.textOf("stick") == "0") {
        task = task.with("stick", {});
    }
    if (names("(angle|turn)[12]?'?|theta'")) {
        task.space = Task::Space::Directions;
    } else if (names("(vy|py|impulseY)[12]?'?|phi|wallAngle")) {
        task.space = Task::Space::Components;
    }
    const auto phaseOf = [&](int body, std::initializer_list<std::pair<Phase, const char*>> signs) {
        const auto* const found =
            std::ranges::find_if(signs, [&](const auto& sign) { return names(QString(sign.second).arg(body + 1)); });
        return found == signs.end() ? Phase::None : found->first;
    };
    for (const int body : {0, 1}) {
        task.before.at(body) = phaseOf(body, {{Phase::Swing, "swing%1"},
                                              {Phase::Ramp, "h%1"},
                                              {Phase::Push, "(push|pushTime|pushDistance)%1"},
                                              {Phase::Slide, "(start|approach)%1"}});
        const bool swingsOnlyBefore = task.before.at(body) == Phase::Swing;
        task.after.at(body) = phaseOf(body, {{Phase::Swing, swingsOnlyBefore ? "swingmax%1'" : "swingmax%1'|thread%1"},
                                             {sticks ? Phase::Swing : Phase::Ramp, "hmax%1'"},
                                             {Phase::Slide, "(slide|slideTime)%1'|apart'"},
                                             {Phase::Wall, "(rebound|wallImpulse)%1'"},
                                             {Phase::Coast, "way%1'"}});
    }
    if (names("eWall") && task.after[0] != Phase::Wall) {
        task.after[1] = Phase::Wall;
    }
    task.hasSecondHit = names(".*''|m3|vx3|eSecond");
    return task.tidied();
}

} // namespace carom
