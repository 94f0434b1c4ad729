#include "app/Commands.h"
#include "app/Console.h"
#include "core/io/Files.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/task/TaskText.h"
#include "core/task/TaskWorking.h"
#include "core/task/scenes/TaskScene.h"
#include "core/text/numbers/NumberInput.h"
#include "core/text/working/WorkingText.h"

namespace carom {

namespace {

QString withPlainPrimes(const QString& name)
{
    return name.trimmed().replace(u'′', '\'').replace(u'’', '\'').replace(u'″', "''");
}

Task taskIn(const CommandLine& call, const QStringList& sought)
{
    std::vector<Task::Entry> entries;
    const auto has = [&](const QString& name) { return std::ranges::count(entries, name, &Task::Entry::name) > 0; };
    for (const QString& given : call.texts("given")) {
        const Task::Entry entry{withPlainPrimes(given.section('=', 0, 0)), given.section('=', 1).trimmed()};
        if (entry.text.isEmpty() || entry.isSought()) {
            throw UsageError(CommandLine::tr("--given needs a name and its value, as in m1=2kg."));
        }
        if (has(entry.name)) {
            throw UsageError(CommandLine::tr("“%1” is given twice.").arg(entry.name));
        }
        if (const QString doubt = entry.text.contains(',') ? doubtAboutThousands(entry.text) : QString();
            !doubt.isEmpty()) {
            throw UsageError(doubt);
        }
        entries.push_back(entry);
    }
    for (const QString& name : sought) {
        has(name) ? void() : entries.push_back({name, "?"});
    }
    if (const QString refusal = refusalOfEntries(entries.size()); !refusal.isEmpty()) {
        throw UsageError(refusal);
    }
    return taskNaming(std::move(entries));
}

/// Throws unless each of the sought values is determined.
void checkAnswer(const TaskAnswer& answer, const QStringList& sought)
{
    const TaskText text(answer);
    if (const QStringList& strangers = answer.givens().strangers; !strangers.isEmpty()) {
        throw UsageError(
            CommandLine::tr("“%1” is no value of such a task. Try m1, vx1, vx1', e, stick=1, impulse' or Q'.")
                .arg(strangers.front()));
    }
    if (!answer.givens().refusals.empty()) {
        throw UsageError(answer.givens().refusals.begin()->first + ": " + text.fault());
    }
    if (answer.conflict()) {
        throw FileError(text.fault());
    }
    for (const QString& name : sought) {
        if (!answer.valueOf(name)) {
            throw FileError(text.whatIsMissingFor(answer.theory().indexOf(name), true));
        }
    }
}

} // namespace

ExitStatus answerTask(const CommandLine& call)
{
    QStringList sought = call.texts("find");
    std::ranges::transform(sought, sought.begin(), withPlainPrimes);
    const TaskAnswer answer(taskIn(call, sought));
    checkAnswer(answer, sought);
    const TaskText text(answer);

    QStringList blocks;
    for (const Deduction& solution : answer.solutions()) {
        QString& block = blocks.emplace_back();
        for (const QString& name : std::as_const(sought)) {
            const CellIndex cell = answer.theory().indexOf(name);
            if (!solution.stepOf(cell)) {
                throw FileError(text.whatIsMissingFor(cell, true));
            }
            block += name + " = " + text.formulaOf(cell, solution.stepOf(cell)->value.value) + '\n';
        }
    }
    blocks.removeDuplicates();
    print((blocks.join("or\n") + (call.has("working") ? '\n' + plainTextOf(workingOf(answer)) : QString())).toUtf8());
    for (const QString& remark : call.has("working") ? QStringList() : text.remarks()) {
        complain(remark);
    }

    if (call.has("scene")) {
        const TaskScene built = TaskScene::of(answer);
        if (!built.scene) {
            throw FileError(built.notes.value(0, CommandLine::tr("The givens are too few for a scene.")));
        }
        std::ranges::for_each(built.notes, complain);
        concerning(call.text("scene"), [&] {
            writeFile(call.text("scene"),
                      sceneToJson(*built.scene, {}, {}, {}, {}, std::make_shared<const Task>(answer.task())));
        });
    }
    return ExitStatus::Done;
}

} // namespace carom
