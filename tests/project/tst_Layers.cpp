#include "tests/support/Checks.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace carom;
using namespace carom::test;

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay()
    {
        const QList<QStringList> rows{{"core/scene"},
                                      {"core/physics"},
                                      {"core/exact", "core/stepped", "core/forces"},
                                      {"core/curved", "core/track"},
                                      {"core/timeline"},
                                      {"core/text"},
                                      {"core/study", "core/measure"},
                                      {"core/task"},
                                      {"core/lesson"},
                                      {"core/io"},
                                      {"core/model"},
                                      {"ui/drawing"},
                                      {"ui/widgets"},
                                      {"ui/arena", "ui/charts", "ui/editors", "ui/lesson", "ui/results", "ui/playback"},
                                      {"ui/print", "ui/trials", "ui/task", "ui/measure"},
                                      {"ui/shell"},
                                      {"app"}};
        QMap<QString, qsizetype> heights;
        for (qsizetype row = 0; row < rows.size(); ++row) {
            for (const QString& folder : rows[row]) {
                heights[folder] = row;
            }
        }
        for (const QString& top : {QString("core"), QString("ui")}) {
            for (const QString& folder :
                 QDir(CAROM_SOURCE_DIR "/" + top).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                QVERIFY2(heights.contains(top + '/' + folder), qPrintable(folder));
            }
        }
        const QRegularExpression include(R"(#include (?!<(?:sys|xcb|boost)/).(\w+(?:/\w+)?)(?:/\w+)?/\w+\.h.)");
        int seen = 0;
        for (const QString& layer : heights.keys()) {
            for (QDirIterator files(CAROM_SOURCE_DIR "/" + layer, {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString text = QString::fromUtf8(file.readAll());
                QVERIFY2(heights[layer] >= heights["core/text"] || !text.contains("#include <Q"),
                         qPrintable(file.fileName() + " uses Qt"));
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    const QString other = match.captured(1);
                    QVERIFY2(other == layer || heights.value(other, 99) < heights[layer],
                             qPrintable(file.fileName() + " includes " + other));
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 100);
    }

    /// The linker would silently take the inline functions of one for the other.
    void noTwoTypesHaveOneName()
    {
        const QRegularExpression definition("^(?:struct|class) (\\w+) [^;\\n]*$", QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const char* top : {"/app", "/core", "/ui"}) {
            for (QDirIterator files(CAROM_SOURCE_DIR + QString(top), {"*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                for (const QRegularExpressionMatch& match : definition.globalMatch(QString::fromUtf8(file.readAll()))) {
                    const QString name = match.captured(1);
                    QVERIFY2(!homes.contains(name),
                             qPrintable(name + ": " + homes.value(name) + ", " + file.fileName()));
                    homes[name] = file.fileName();
                }
            }
        }
        QVERIFY(homes.size() > 100);
    }

    void aFolderCanBeTakenInAtAGlance()
    {
        constexpr qsizetype mostUnits = 21;
        QMap<QString, QSet<QString>> units;
        for (const char* top : {"/app", "/core", "/ui"}) {
            for (QDirIterator files(CAROM_SOURCE_DIR + QString(top), {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QFileInfo file(files.next());
                units[file.path()] << file.baseName();
            }
        }
        QVERIFY(units.size() > 20);
        for (const QString& folder : units.keys()) {
            QVERIFY2(units[folder].size() <= mostUnits, qPrintable(folder));
        }
    }
};

CAROM_SUITE(LayersTest)
#include "tst_Layers.moc"
