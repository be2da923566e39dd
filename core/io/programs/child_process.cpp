#include "core/io/programs/child_process.h"

namespace queenlab::programs {

void ChildProcess::launch(const QString& program, const QStringList& arguments) {
    QStringList command;
    for (const std::string& word : platform::Enclosure::keeper()) command << QString::fromStdString(word);
    command << program << arguments;
    enclosure_.launch(*this, [&] { start(command.front(), command.mid(1)); });
}

ChildProcess::~ChildProcess() {
    if (state() == NotRunning) return;
    constexpr int milliseconds = 2000;
    waitForStarted(milliseconds);
    enclosure_.end(*this);
    waitForFinished(milliseconds);
}

std::string ChildProcess::complaint() const {
    if (exitStatus() == CrashExit) return "it crashed";
    return exitCode() == 0 ? "" : platform::wordsForStatus(exitCode());
}

}  // namespace queenlab::programs
