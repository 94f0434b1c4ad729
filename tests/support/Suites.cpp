#include "tests/support/Suites.h"

#include <QTest>

namespace carom::test {

namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool addSuite(const char* className, SuiteFactory make)
{
    suites().insert(QString(className).chopped(QStringView(u"Test").size()), make);
    return true;
}

int runSuite(QStringList arguments)
{
    const SuiteFactory make = suites().value(arguments.value(1));
    if (!make) {
        qCritical("The first argument must be one of these suites: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace carom::test
