#include "core/text/Language.h"
#include "tests/support/Checks.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;

namespace {

struct Message {
    QString source;
    QString translation;
    bool finished = true;
};

/// By context, source text and comment.
QMap<QString, Message> readCatalogue(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QMap<QString, Message> messages;
    QString context;
    QString source;
    QString comment;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            comment.clear();
        } else if (xml.name() == u"comment") {
            comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            const bool finished = !xml.attributes().hasAttribute("type");
            messages[QStringList{context, source, comment}.join(" / ")] = {source, xml.readElementText(), finished};
        }
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder("%[0-9]");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void cataloguesMatchTheSource()
    {
        const QTemporaryDir folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(CAROM_SOURCE_DIR);
        lupdate.start(CAROM_LUPDATE, {"-silent", "-tr-function-alias", "tr+=LIVE_TR", "-I", ".", "app", "core", "ui",
                                      "-ts", folder.filePath("now.ts")});
        QVERIFY(lupdate.waitForFinished(-1));
        // A complaint means that a text may have been filed under the wrong class, where the program will not find it.
        QCOMPARE(lupdate.readAllStandardError(), "");
        const QMap<QString, Message> inSource = readCatalogue(folder.filePath("now.ts"));
        QVERIFY(inSource.size() > 100);

        for (const char* code : {"de", "zh_CN"}) {
            const auto catalogue =
                readCatalogue(QStringLiteral(CAROM_SOURCE_DIR "/translations/carom_%1.ts").arg(code));
            for (const QString& key : inSource.keys()) {
                const Message message = catalogue.value(key);
                QVERIFY2(message.finished && !message.translation.isEmpty(), qPrintable(code + (" lacks " + key)));
                QVERIFY2(placeholdersOf(message.source) == placeholdersOf(message.translation), qPrintable(key));
            }
            for (const QString& key : catalogue.keys()) {
                QVERIFY2(inSource.contains(key), qPrintable(code + (" has the stale " + key)));
            }
        }
    }

    void qtsOwnTextsAreTranslated()
    {
        Translation translation(Language::German);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        translation.switchTo(Language::Chinese);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        translation.switchTo(Language::English);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }
};

CAROM_SUITE(TranslationsTest)
#include "tst_Translations.moc"
