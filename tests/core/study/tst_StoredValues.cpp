#include "core/io/FileError.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/study/Trials.h"
#include "core/text/HiddenValues.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::test;

namespace {

struct AnyMember {
    template <typename Type>
    operator Type() const; // NOLINT(google-explicit-constructor): it stands for a member of any type.
};

template <typename Struct, typename... Members>
constexpr int countMembers()
{
    if constexpr (requires { Struct{Members()..., AnyMember()}; }) {
        return countMembers<Struct, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

/// Between them they have every key that a scene file can have, in a place where it can be changed by itself.
std::vector<Scene> scenesWithEveryKey()
{
    Scene stepped = obliqueScene();
    const Scene lossy = SceneBuilder::walled().ball({1, 2}, {1, 0.5}).fixedBall({3, 2}).restitution(0.5, 0.6);
    stepped.method = Method::RunOn;
    const Scene held =
        SceneBuilder::open().ball({2, 2}).ball({2.5, 2}).ball({2, 2.5}).ball({1.5, 2}).spring({0, 1, 2, 1});
    const Scene whole = SceneBuilder::open()
                            .sections({{2, -10, 0.1}, {4}}, 10)
                            .cart(1, 1)
                            .cart(3)
                            .cart(5)
                            .thread(1, 5)
                            .bumper({0, 1, 0.5, false, 900})
                            .push({0, 2, 0.5, 1});
    const Scene sticking = SceneBuilder::open().cart(1, 1).cart(3).stick();
    const Scene soft = SceneBuilder::open().cart(1, 1).cart(2).soft(200);
    Scene table = obliqueScene();
    table.walls = {{{0, 0.5}, {2, 1}, 0.5}};
    table.friction = 0.1;
    table.ring = {{4, 2}, 0.5};
    table.cover = Cover::Ice;
    Scene side = obliqueScene();
    side.isFromSide = true;
    return {stepped, held, whole, table, side, lossy, sticking, sceneFrom(soft, run(soft, 0.55).frame)};
}

using Perturbations = std::vector<std::pair<QString, QJsonValue>>;

/// The value with one number, switch or word changed, in each way, under the path of what was changed.
Perturbations perturbed(const QJsonValue& value, const QString& path)
{
    Perturbations all;
    if (value.isObject()) {
        for (const QString& key : value.toObject().keys()) {
            for (const auto& [inner, changed] : perturbed(value[key], path + '/' + key)) {
                QJsonObject object = value.toObject();
                object[key] = changed;
                all.emplace_back(inner, object);
            }
        }
    } else if (value.isArray()) {
        for (qsizetype place = 0; place < value.toArray().size(); ++place) {
            for (const auto& [inner, changed] : perturbed(value[place], path)) {
                QJsonArray array = value.toArray();
                array[place] = changed;
                all.emplace_back(inner, array);
            }
        }
    } else if (value.isBool()) {
        all = {{path, !value.toBool()}};
    } else if (value.isDouble()) {
        all = {{path, value.toDouble() + 1}, {path, value.toDouble() * (1 - 1e-9)}, {path, value.toDouble() + 1e-9}};
    } else {
        all = {{path, "walls"}, {path, "open"}, {path, "exact"}};
    }
    return all;
}

} // namespace

class StoredValuesTest : public QObject {
    Q_OBJECT

private slots:
    /// A file leaves out most keys that have their usual value, so the next test could miss a new member.
    void theScenesAboveKnowEveryMember()
    {
        const QList<int> members{countMembers<Scene>(),   countMembers<Rules>(),    countMembers<Arena>(),
                                 countMembers<Ball>(),    countMembers<Pendulum>(), countMembers<SpringRelease>(),
                                 countMembers<Section>(), countMembers<Bumper>(),   countMembers<Push>(),
                                 countMembers<Wall>(),    countMembers<Ring>()};
        QVERIFY2(members == QList<int>({5, 19, 3, 9, 2, 4, 3, 5, 4, 3, 2}),
                 "Give the new member a row of the named values, and a value in scenesWithEveryKey().");
    }

    void trialsSeeEveryKeyOfAFile()
    {
        const QStringList looks{"/format", "/version", "/balls/color", "/balls/name", "/balls/look", "/cover"};
        QSet<QString> written;
        QSet<QString> seen;
        for (const Scene& scene : scenesWithEveryKey()) {
            const auto own = std::make_shared<const Scene>(scene);
            QVERIFY(parseScene(sceneToJson(scene)).scene == scene);
            for (const auto& [path, file] : perturbed(QJsonDocument::fromJson(sceneToJson(scene)).object(), {})) {
                written << path;
                try {
                    const auto other =
                        std::make_shared<const Scene>(parseScene(QJsonDocument(file.toObject()).toJson()).scene);
                    if (!moveAlike(scene, *other)) {
                        QVERIFY2(!differingValues({own, other}).empty() || !differingRules({own, other}).isEmpty(),
                                 qPrintable(path));
                        seen << path;
                    }
                } catch (const FileError&) {
                    continue; // Another change of that key has to give a valid scene.
                }
            }
        }
        // Which balls a contact joins follows from their places, so no valid file differs in that alone.
        seen << "/contacts/balls";
        QCOMPARE(QStringList((written - seen - QSet(looks.begin(), looks.end())).values()).join(' '), QString());
    }

    void aPushsStartAndABumpersStiffnessAreColumns()
    {
        const Scene scene = scenesWithEveryKey()[2];
        for (const ValueName& name : {ValueName::of(u"pushStart", 0), ValueName::of(u"bumperStiffness", 0)}) {
            const Scene other = std::get<Scene>(applied(name.setTo(2000), scene));
            QVERIFY(differingValues({std::make_shared<const Scene>(scene), std::make_shared<const Scene>(other)}) ==
                    std::vector{name});
        }
    }

    void otherUnitsAreNoOtherTrial()
    {
        Scene scene = obliqueScene();
        const Trials one = Trials().with(std::make_shared<const Scene>(scene));
        scene.units = {{Dimension::Mass, "t"}};
        QCOMPARE(one.with(std::make_shared<const Scene>(scene)).rows.size(), 1U);
    }

    void everyRowIsWholeAndInTheManual()
    {
        QFile manual(CAROM_SOURCE_DIR "/docs/formats.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString text = QString::fromUtf8(manual.readAll());
        for (const NamedValue& row : namedValues()) {
            const ValueName name{&row};
            QVERIFY2(row.words && (row.read || row.given) && ValueName::parse(name.text()) == name,
                     qPrintable(name.text()));
            QVERIFY2(text.contains(QRegularExpression("[` ]" + name.text() + "[`' ]")), qPrintable(name.text()));
        }
        for (const char* unknown : {"", "'", "m", "e1", "mA", "meanv1", "m1''", "m12345678", "m１"}) {
            QVERIFY2(!ValueName::parse(QString(unknown)), unknown);
        }
    }

    void aHiddenValueHidesWhatGivesItAway()
    {
        const HiddenValues hidden({"vy2", "x1", "stick"});
        QVERIFY(hidden.hides(u"vy", 1) && hidden.hides(u"v", 1) && hidden.hides(u"h", 0) && hidden.hides(u"e"));
        QVERIFY(!hidden.hides(u"vx", 1) && !hidden.hides(u"vy", 0) && !hidden.hidesAny(u"m") && hidden.hidesAny(u"x"));
    }
};

CAROM_SUITE(StoredValuesTest)
#include "tst_StoredValues.moc"
