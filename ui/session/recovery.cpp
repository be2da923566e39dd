#include "ui/session/recovery.h"

#include <QUuid>

#include "core/io/files.h"
#include "core/model/input_error.h"
#include "ui/session/user_data.h"

namespace queenlab {
namespace {

/// Null if a program that is still running holds it.
std::shared_ptr<QLockFile> lockBeside(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + QStringLiteral(".lock"));
    lock->setStaleLockTime(0);  // Age alone does not make it stale: a window may stay open for days.
    return lock->tryLock() ? lock : nullptr;
}

}  // namespace

Recovery::Recovery(Document& document, RunController& run)
    : QObject(&run),
      document_(&document),
      run_(&run),
      path_(userDataPath(
          QStringLiteral("unsaved-%1.queenlab").arg(QUuid::createUuid().toString(QUuid::Id128)))) {
    constexpr int afterAnEdit = 500;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(afterAnEdit);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    const auto soon = [this] {
        if (!delay_.isActive()) delay_.start();
    };
    connect(&document, &Document::edited, this, soon);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, soon);
    connect(&run, &RunController::setupChanged, this, soon);
}

Recovery::~Recovery() {
    writer_.clear();
    writer_.waitForDone();
    QFile::remove(path_);
}

std::optional<Recovery::Leftover> Recovery::claimLeftover() {
    const QDir folder(userDataPath({}));
    for (const QFileInfo& file :
         folder.entryInfoList({QStringLiteral("unsaved-*.queenlab")}, QDir::Files, QDir::Time)) {
        if (auto lock = lockBeside(file.filePath())) return Leftover{file.filePath(), std::move(lock)};
    }
    return std::nullopt;
}

void Recovery::saveNow() {
    update();
    writer_.waitForDone();
}

void Recovery::update() {
    writer_.clear();
    if (!document_->isModified()) return writer_.start([this] { QFile::remove(path_); });
    if (!lock_) lock_ = lockBeside(path_);
    writer_.start([this, stored = StoredDocument{document_->scene(), run_->settings(), document_->notes()}] {
        try {
            writeFile(path_.toStdString(), writeDocument(stored));
        } catch (const InputError& error) {
            qWarning("%s", error.what());
        }
    });
}

}  // namespace queenlab
