/// Where QueenLab keeps what is the user's but is no document.
#pragma once

#include <QDir>
#include <QStandardPaths>

namespace queenlab {

/// The folder is made if need be.
inline QString userDataPath(const QString& name) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    folder.mkpath(QStringLiteral("."));
    return folder.filePath(name);
}

}  // namespace queenlab
