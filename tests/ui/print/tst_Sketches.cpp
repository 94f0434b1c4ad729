#include "core/io/Files.h"
#include "tests/ui/charts/ChartStand.h"
#include "ui/print/SheetFigures.h"

using namespace carom;
using namespace carom::test;

namespace {

Picture sketchOf(const Scene& scene, Question::Sketch what, bool withCurves)
{
    Question question;
    question.sketch = what;
    const Block block = sketchAxes({std::make_shared<const Scene>(scene), question}, false, withCurves);
    return {{printedWidth, qRound(block.height)}, block.paint};
}

QString svgOf(const Picture& picture)
{
    const QTemporaryDir folder;
    savePicture(picture, folder.filePath("a.svg"));
    return QString::fromUtf8(readFile(folder.filePath("a.svg")));
}

QStringList textsIn(const QString& svg)
{
    QStringList texts;
    for (const QRegularExpressionMatch& text : QRegularExpression(">([^<]*)</text>").globalMatch(svg)) {
        texts << text.captured(1).simplified();
    }
    return texts;
}

} // namespace

class SketchesTest : public QObject {
    Q_OBJECT

private slots:
    void theAnswerHasTheAxesOfTheQuestionInTheScenesUnits()
    {
        const Scene scene = wagons({{Dimension::Speed, "km/h"}});
        const QString blank = svgOf(sketchOf(scene, Question::Sketch::Velocity, false));
        const QString answer = svgOf(sketchOf(scene, Question::Sketch::Velocity, true));
        const QString numbers = textsIn(blank).join(' ').replace("− ", "−");
        QVERIFY2(numbers.contains("−80 −60 −40 −20 0 20 40 60 80") && numbers.contains("(km/h)"), qPrintable(numbers));
        QCOMPARE(textsIn(answer), textsIn(blank) + QStringList({"Cart 1", "Cart 2"}));

        QVERIFY(!blank.contains("stroke-dasharray") && answer.contains("stroke-dasharray"));
        QVERIFY(!answer.contains("<image"));
    }

    void aCrowdGetsAxesWithoutNumbers()
    {
        const QStringList texts = textsIn(svgOf(sketchOf(gasScene(25, 0.3, 1), Question::Sketch::Energy, true)));
        QVERIFY(texts.contains("(J)") && texts.filter(QRegularExpression("\\d")).isEmpty());
    }
};

CAROM_SUITE(SketchesTest)
#include "tst_Sketches.moc"
