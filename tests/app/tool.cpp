#include "tests/app/tool.h"

namespace queenlab::test {

void launch(QProcess& process, const QString& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start(QUEENLAB_CLI, QProcess::splitCommand(arguments));
}

Reply replyOf(QProcess& process) {
    process.closeWriteChannel();
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Reply cli(const QString& arguments, const QByteArray& input) {
    QProcess process;
    launch(process, arguments);
    process.write(input);
    return replyOf(process);
}

}  // namespace queenlab::test
