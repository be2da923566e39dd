/// A channel to a program that QueenLab starts.
#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <thread>

#include <fmt/format.h>

#include "core/io/programs/channel.h"
#include "core/io/programs/child_process.h"
#include "core/programs/driver.h"
#include "core/script/texts.h"

namespace queenlab::programs {
namespace {

QString findPython() {
    const std::string chosen = qEnvironmentVariable("QUEENLAB_PYTHON").toStdString();
    for (const std::string& name : chosen.empty() ? platform::pythonNames() : std::vector{chosen}) {
        if (const QString found = QStandardPaths::findExecutable(QString::fromStdString(name));
            !found.isEmpty())
            return found;
    }
    throw Crash(
        "Python 3 was not found. Install it from python.org, or with apt install python3; or give its path "
        "in QUEENLAB_PYTHON. Lua needs nothing installed");
}

void copyFolder(const QDir& from, const QDir& to) {
    constexpr qint64 mostBytes = 64 << 20;
    constexpr int mostFiles = 2000;
    qint64 bytes = 0;
    int files = 0;
    for (QDirIterator each(from.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QFileInfo file(each.next());
        bytes += file.size();
        if (bytes > mostBytes || ++files > mostFiles)
            throw Crash("its folder is past the limit of 64 MiB or 2,000 files");
        const QString copy = to.filePath(from.relativeFilePath(file.filePath()));
        if (!to.mkpath(QFileInfo(copy).path()) || !QFile::copy(file.filePath(), copy))
            throw Crash(
                fmt::format("{} could not be copied to a scratch folder", file.fileName().toStdString()));
    }
}

class LaunchedChannel : public Channel {
public:
    LaunchedChannel(const Program& program, const Context& run) {
        QString path = QString::fromStdString(program.path);
        if (program.origin == Program::Origin::Marking) {
            if (!scratch_.emplace().isValid())
                throw Crash("no scratch folder could be made: " + scratch_->errorString().toStdString());
            copyFolder(QFileInfo(path).dir(), scratch_->path());
            path = scratch_->filePath(QFileInfo(path).fileName());
            process_.setWorkingDirectory(scratch_->path());
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("QUEENLAB_SIZE"), QString::number(run.scene().size().width));
        environment.insert(QStringLiteral("QUEENLAB_SEED"), QString::number(run.seed()));
        environment.insert(QStringLiteral("PYTHONHASHSEED"),
                           QStringLiteral("0"));  // So that a set's order repeats.
        environment.insert(QStringLiteral("PYTHONUNBUFFERED"), QStringLiteral("1"));
        environment.insert(QStringLiteral("PYTHONUTF8"), QStringLiteral("1"));
        process_.setProcessEnvironment(environment);

        const bool python = program.language == Program::Language::Python;
        if (!python) process_.setStandardInputFile(QProcess::nullDevice());
        // The module comes down the pipe, so that no file has to be found, and none can stand in for it.
        const QString loader = QStringLiteral(
            "import sys; sys.path[:] = filter(None, sys.path); m = sys.modules['queenlab'] = "
            "type(sys)('queenlab'); "
            "exec(compile(sys.stdin.buffer.read(%1), 'queenlab.py', 'exec'), m.__dict__); "
            "m._serve(sys.argv[1])");
        const std::string_view module = lua::builtIn("queenlab.py");
        python ? process_.launch(findPython(), {"-B", "-c", loader.arg(module.size()),
                                                path.isEmpty() ? QString::fromStdString(program.name) : path})
               : process_.launch(path, {});
        if (!process_.waitForStarted())
            throw Crash("it could not be started: " + process_.errorString().toStdString());
        if (python) process_.write(module.data(), std::ssize(module));
    }

    std::optional<Line> read() override {
        constexpr int milliseconds = 2;
        if (std::optional<Line> line = takeLine()) return line;
        if (process_.state() == QProcess::NotRunning) return Line{Line::From::Ending, process_.complaint()};
        // The next call mostly comes sooner than a sleeping thread could be woken.
        const Clock::time_point drowsy = Clock::now() + std::chrono::microseconds(60);
        while (!process_.waitForReadyRead(0)) {
            if (Clock::now() >= drowsy) {
                process_.waitForReadyRead(milliseconds);
                break;
            }
            std::this_thread::yield();
        }
        return takeLine();
    }

    void write(const std::string& line) override {
        if (process_.state() == QProcess::NotRunning) return;
        process_.write(line.data(), std::ssize(line));
        process_.waitForBytesWritten(0);
    }

private:
    std::optional<Line> takeLine() {
        constexpr qint64 longestLine = 16 << 20;
        for (const auto& [channel, from] : {std::pair{QProcess::StandardError, Line::From::Errors},
                                            std::pair{QProcess::StandardOutput, Line::From::Output}}) {
            process_.setReadChannel(channel);
            if (process_.canReadLine() ||
                (process_.bytesAvailable() > 0 && process_.state() == QProcess::NotRunning)) {
                std::string text = process_.readLine().toStdString();
                text.erase(text.find_last_not_of("\r\n") + 1);
                return Line{from, std::move(text)};
            }
            if (process_.bytesAvailable() > longestLine)
                throw Crash("it has printed more than the limit of 16 MiB on one line");
        }
        return std::nullopt;
    }

    std::optional<QTemporaryDir> scratch_;
    ChildProcess process_;
};

}  // namespace

std::unique_ptr<Channel> launch(const Program& program, const Context& run) {
    return std::make_unique<LaunchedChannel>(program, run);
}

}  // namespace queenlab::programs
