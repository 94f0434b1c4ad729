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
        const QMap<QString, int> heights{{"core/scene", 0}, {"core/physics", 1}, {"core/text", 2}, {"core/lesson", 3},
                                         {"core/io", 4},    {"core/model", 5},   {"ui/common", 6}, {"ui/arena", 7},
                                         {"ui/charts", 7},  {"ui/panels", 7},    {"ui/print", 8},  {"ui/shell", 9},
                                         {"app", 10}};
        const QRegularExpression include(R"(#include (?!<sys/).(\w+(?:/\w+)?)/\w+\.h.)");
        int seen = 0;
        for (const QString& layer : heights.keys()) {
            for (QDirIterator files(CAROM_SOURCE_DIR "/" + layer, {"*.cpp", "*.h"}); files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                for (const QRegularExpressionMatch& match : include.globalMatch(QString::fromUtf8(file.readAll()))) {
                    const QString other = match.captured(1);
                    QVERIFY2(other == layer || heights.value(other, 99) < heights[layer],
                             qPrintable(file.fileName() + " includes " + other));
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 100);
    }
};

CAROM_SUITE(LayersTest)
#include "tst_Layers.moc"
