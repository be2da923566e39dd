#include <QApplication>
#include <QTimer>
#include <clocale>
#include <cstdio>
#include <exception>

#include "app/options/request.h"
#include "ui/window/main_window.h"
#include "ui/window/view_menu.h"

namespace queenlab {
namespace {

int showWindow(int argc, char** argv) {
    // The scene is read first, so that help and bad input are answered even with no display.
    const ParsedCommandLine parsed = parseWindowArguments(argc, argv);
    if (parsed.exit) return static_cast<int>(*parsed.exit);
    const Options& options = parsed.options;
    Warnings warnings;
    const StoredDocument stored = requestedDocument(options, warnings, MainWindow::openingScene());

    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QApplication::setOrganizationName(QStringLiteral("QueenLab"));
    QApplication::setApplicationName(QStringLiteral("QueenLab"));
    QApplication::setDesktopFileName(QStringLiteral("queenlab"));
    // Qt has taken on the user's locale, by which Lua would order strings and write numbers.
    for (const int category : {LC_COLLATE, LC_NUMERIC}) std::setlocale(category, "C");
    enlargeType();
    restoreTheme();

    MainWindow window;
    window.files().adopt(
        stored, options.file && *options.file != "-" ? QString::fromStdString(*options.file) : QString(),
        warnings);
    window.show();
    if (options.runAtOnce) {
        window.run().play();
    } else {
        QTimer::singleShot(0, &window.files(), &FileActions::offerRecovery);
    }
    return QApplication::exec();
}

}  // namespace
}  // namespace queenlab

int main(int argc, char** argv) {
    try {
        return queenlab::showWindow(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "queenlab: %s\n", error.what());
        return static_cast<int>(queenlab::ExitStatus::BadInput);
    }
}
