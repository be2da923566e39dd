/// Runs the suite that the first argument names. The other arguments go to QtTest.
#include <QSettings>
#include <QTemporaryDir>
#include <cstdio>
#include <cstdlib>

#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const auto& suites = queenlab::test::suites();
    const auto chosen = argc > 1 ? suites.find(argv[1]) : suites.end();
    if (chosen == suites.end()) {
        std::puts("Name a suite:");
        for (const auto& [name, make] : suites) std::puts(name.c_str());
        return EXIT_FAILURE;
    }

    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application(argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.path()));
    QCoreApplication::setOrganizationName("QueenLab tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    return QTest::qExec(chosen->second().get(), argc - 1, argv + 1);
}
