/// Pages of the manual, from inside the program.
#pragma once

#include <QWidget>

namespace queenlab {

/// `page` is a path such as docs/keys.md. The page opens in a window of its own, which does not block its
/// parent.
void showManual(QWidget* parent, const QString& page);

}  // namespace queenlab
