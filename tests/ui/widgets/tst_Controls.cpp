#include "tests/ui/support/Desk.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/Theme.h"
#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

constexpr std::array everyTheme{Theme::Light, Theme::Dark, Theme::HighContrast};

/// Beside its text.
QColor fillOf(QWidget& button)
{
    return button.grab().toImage().pixelColor(5, button.height() / 2);
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionIsPlainTextAndEnterLosesNothing()
    {
        Desk desk;
        for (const Theme theme : everyTheme) {
            applyTheme(theme);
            for (const Stakes stakes : {Stakes::Loss, Stakes::None}) {
                desk.onDialogs({[](QDialog& dialog) {
                    auto& box = dynamic_cast<QMessageBox&>(dialog);
                    const QColor fill = fillOf(*box.defaultButton());
                    QTest::keyClick(&box, Qt::Key_Return);
                    QCOMPARE(fill, box.palette().color(QPalette::Highlight));
                    QVERIFY(box.iconPixmap().isNull());
                    for (const QLabel* label : box.findChildren<QLabel*>()) {
                        QVERIFY(label->textFormat() == Qt::PlainText &&
                                (label->text().isEmpty() || !isCutShort(*label)));
                    }
                }});
                QCOMPARE(ask(&desk.window(), "<b>Ada</b>", "<img src=x>", "Go on", stakes), stakes == Stakes::None);
            }
        }
    }

    void segmentsThatTouchShareOneTrack()
    {
        for (const Theme theme : everyTheme) {
            applyTheme(theme);
            QWidget row;
            const std::array segments{new QToolButton, new QToolButton, new QToolButton};
            for (QToolButton* segment : segments) {
                segment->setText("Move");
                segment->setCheckable(true);
                segment->setProperty(primaryProperty, true);
            }
            segments[0]->setChecked(true);
            layOutRow(&row, {segments[0], segments[1], segments[2]}, 0);
            const QImage image = row.grab().toImage();
            const QPalette palette = QApplication::palette();
            QCOMPARE(fillOf(*segments[0]), palette.color(QPalette::Highlight));
            for (const int x : {segments[2]->x() - 1, segments[2]->x()}) {
                QCOMPARE(image.pixelColor(x, image.height() / 2), palette.color(QPalette::Base));
                QCOMPARE(image.pixelColor(x, 0), palette.color(QPalette::Mid));
            }
        }
    }

    void aSliderTakesItsColourFromItsPalette()
    {
        applyTheme();
        QSlider slider(Qt::Horizontal);
        QPalette palette;
        palette.setColor(QPalette::Highlight, Qt::darkGreen);
        slider.setPalette(palette);
        slider.setValue(slider.maximum());
        slider.resize(100, 20);
        QCOMPARE(slider.grab().toImage().pixelColor(40, 10), QColor(Qt::darkGreen));
    }
};

CAROM_SUITE(ControlsTest)
#include "tst_Controls.moc"
