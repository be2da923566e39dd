/// On Unix a keeper stands between QueenLab and the program, and kills the program's process group when the
/// run ends. On Linux it also does so if QueenLab crashes, and it adopts and kills any descendant that has
/// left the group.
#include "core/io/programs/child_process.h"

#include <csignal>
#include <cstdlib>

#include <fmt/format.h>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace queenlab::programs {
namespace {

constexpr int statusOfSignals = 128;  // As a shell has it.

#ifdef Q_OS_UNIX

/// It is a shell, since QProcess may block until its child calls exec. The subshell makes it reap the dead.
/// It signals only its own children and the group that it leads, -$$.
constexpr auto keeper = R"sh(
sweep() {
    while read -r children </proc/$$/task/$$/children; [ -n "$children" ] && kill -KILL $children; do (exit); done
}
trap 'sweep; kill -KILL -$$' TERM
exec 3<&0
"$@" <&3 3<&- &
exec </dev/null 3<&- >/dev/null 2>&1
wait $!
status=$?
sweep
trap '' TERM
kill -TERM -$$
exit $status
)sh";

/// This runs in a forked copy of a program with threads, so it may only make system calls.
void becomeKeeper() {
    if (setsid() < 0) _exit(EXIT_FAILURE);
#ifdef Q_OS_LINUX
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

#endif

}  // namespace

void ChildProcess::launch(const QString& program, const QStringList& arguments) {
#ifdef Q_OS_UNIX
    setChildProcessModifier(becomeKeeper);
    start(QStringLiteral("/bin/sh"), QStringList{"-c", keeper, "queenlab", program} + arguments);
#else
    start(program, arguments);
#endif
}

ChildProcess::~ChildProcess() {
    if (state() == NotRunning) return;
    constexpr int milliseconds = 2000;
    waitForStarted(milliseconds);
#ifdef Q_OS_UNIX
    terminate();
#else
    kill();
#endif
    waitForFinished(milliseconds);
}

std::string ChildProcess::complaint() const {
    if (exitStatus() == CrashExit) return "it crashed";
    if (exitCode() == 0) return {};
    const int signal = exitCode() - statusOfSignals;
    if (signal == SIGSEGV) return "it crashed with a segmentation fault";
    return signal > 0 && signal < 32 ? fmt::format("it crashed, or was killed, by signal {}", signal)
                                     : fmt::format("it ended with status {}", exitCode());
}

void surviveClosedPipes() {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

}  // namespace queenlab::programs
