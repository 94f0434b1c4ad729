#include "core/study/Outcome.h"
#include "core/task/TaskText.h"
#include "core/task/TaskWorking.h"
#include "core/task/scenes/TaskScene.h"
#include "tests/core/task/RandomTask.h"
#include "tests/support/Checks.h"
#include "tests/support/TaskCheck.h"

using namespace carom;
using namespace carom::test;

/// Random collisions with most of their cells hidden. Set CAROM_SEEDS to try more.
class HiddenCellsTest : public QObject {
    Q_OBJECT

    static Task telling(const RandomTask& drawn, const QStringList& givens)
    {
        const RandomTask::Values values = drawn.values();
        Task task = drawn.kind;
        for (const QString& name : givens) {
            task = task.with(name, QString::number(std::abs(values[name]) < 1e-12 ? 0 : values[name], 'g', 17));
        }
        return task;
    }

    /// As a call of the command line would have it.
    static QString textOf(const Task& task)
    {
        QString text =
            QStringLiteral("kind %1, space %2:").arg(static_cast<int>(task.kind)).arg(static_cast<int>(task.space));
        for (const Task::Entry& entry : task.entries) {
            text += entry.isSought() ? QString() : " \"" + entry.name + '=' + entry.text + '"';
        }
        return text + ' ';
    }

    static bool isRight(const QString& name, double value, double right)
    {
        return std::abs(excessOf(value, right, name.startsWith("angle") || name == "phi")) <=
               1e-5 * (1 + std::abs(right));
    }

    /// The true values may also be the mirror image of a solution, or one that it names as ruled out.
    static const Deduction* trueSolutionIn(const TaskAnswer& answer, const RandomTask::Values& values)
    {
        std::vector<const Deduction*> all;
        std::ranges::transform(answer.solutions(), std::back_inserter(all), [](const auto& own) { return &own; });
        std::ranges::transform(answer.ruledOut(), std::back_inserter(all), [](const auto& out) { return &out.values; });
        const auto isTrue = [&](const Deduction* solution, double mirror) {
            return std::ranges::all_of(values.keys(), [&](const QString& name) {
                const CellIndex cell = answer.theory().indexOf(name);
                const StepPointer& step = solution->stepOf(cell);
                return !step || isRight(name, step->value.value * (answer.theory().cells[cell].lean == 0 ? 1 : mirror),
                                        values[name]);
            });
        };
        const auto found = std::ranges::find_if(all, [&](const Deduction* solution) {
            return isTrue(solution, 1) || (answer.mirroredCell() && isTrue(solution, -1));
        });
        return found == all.end() ? nullptr : *found;
    }

    static void addSeeds(int usually)
    {
        QTest::addColumn<int>("seed");
        const int seeds =
            qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : usually;
        for (int seed = 0; seed < seeds; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

private slots:
    void theSceneOfAWholeTaskRunsToItsCells_data() { addSeeds(100); }
    void theSceneOfAWholeTaskRunsToItsCells()
    {
        QFETCH(int, seed);
        Random random(seed);
        const RandomTask drawn(random, seed % 2 == 1);
        const RandomTask::Values values = drawn.values();
        QStringList givens = values.keys();
        givens.removeIf([](const QString& name) { return name == "contactTime'" || name == "meanForce'"; });
        const TaskAnswer answer(telling(drawn, givens));
        QVERIFY2(!answer.conflict(), qPrintable(textOf(answer.task()) + TaskText(answer).fault()));
        const TaskScene built = TaskScene::of(answer);
        const bool isForceInPlane = drawn.kind.kind == Task::Kind::Force && drawn.kind.isInPlane();
        QVERIFY2(built.scene || isForceInPlane, qPrintable(textOf(answer.task()) + built.notes.join(' ')));
        if (built.scene) {
            const Outcome outcome(built.scene, built.end);
            for (const QString& name : givens.filter(QRegularExpression("^(m[12]|(v[xy]?|p[xy]|E)[12]')$"))) {
                QVERIFY2(isRight(name, outcome.evaluate(name).value_or(never), values[name]),
                         qPrintable(textOf(answer.task()) + name));
            }
        }
    }

    void eachComesBackOrIsTrulyNotDetermined_data() { addSeeds(300); }
    void eachComesBackOrIsTrulyNotDetermined()
    {
        QFETCH(int, seed);
        Random random(seed);
        const bool isRound = seed % 2 == 1;
        const RandomTask drawn(random, isRound);
        const RandomTask::Values values = drawn.values();
        QStringList hidden = values.keys();
        QStringList givens;
        for (std::uint32_t count = 2 + random.below(drawn.kind.isInPlane() ? 9 : 7); count > 0; --count) {
            givens << hidden.takeAt(random.below(hidden.size()));
        }
        const TaskAnswer answer(taskWith(telling(drawn, givens), hidden));
        const QString task = textOf(answer.task());
        QVERIFY2(answer.givens().strangers.isEmpty(), qPrintable(task + answer.givens().strangers.join(' ')));
        QVERIFY2(TaskText(answer).fault().isEmpty(), qPrintable(task + TaskText(answer).fault()));
        const Deduction* solution = trueSolutionIn(answer, values);
        QVERIFY2(solution, qPrintable(task + "has a wrong value"));
        const bool isRuledOut =
            std::ranges::none_of(answer.solutions(), [&](const auto& own) { return &own == solution; });
        // At a zero or a tie, slopes do not tell what is determined.
        for (const QString& name : isRound || isRuledOut ? QStringList() : hidden) {
            const bool isKnown = solution->known()[answer.theory().indexOf(name)];
            QVERIFY2(isKnown == drawn.isFixedBy(name, givens).value_or(isKnown),
                     qPrintable(task + name + (isKnown ? " is invented" : " is missed")));
        }
        TaskCheck check;
        check.add(answer, workingOf(answer, ElasticFormulas::Derived));
        QVERIFY2(check.falseLines.isEmpty(), qPrintable(task + check.falseLines.value(0)));
    }
};

CAROM_SUITE(HiddenCellsTest)
#include "tst_HiddenCells.moc"
