#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

/// Makes the class <Suite>Test known to its test program under the name <Suite>.
#define CAROM_SUITE(Class)                                                                                             \
    [[maybe_unused]] const bool is##Class##Known =                                                                     \
        carom::test::addSuite(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

namespace carom::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool addSuite(const char* className, SuiteFactory make);
/// Runs the suite that the first argument names, and hands the other arguments to Qt Test. Returns the exit status.
int runSuite(QStringList arguments);

} // namespace carom::test
