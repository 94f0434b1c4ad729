#include "tests/support/Suites.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return carom::test::runSuite(QCoreApplication::arguments());
}
