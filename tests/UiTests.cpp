#include "tests/support/Suites.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi); // As QTEST_MAIN does.
    return carom::test::runSuite(QApplication::arguments());
}
