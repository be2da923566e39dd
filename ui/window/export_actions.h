/// The menus that copy and save the position, its pictures, the run and its data.
#pragma once

#include <QMenu>

#include "ui/exports/drawings.h"
#include "ui/session/run_controller.h"

namespace queenlab {

class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Document& document, RunController& run, QWidget* window, QMenu& saveMenu, QMenu& copyMenu);

private:
    void addPositions(QMenu& saveMenu, QMenu& copyMenu);
    void addPictures(QMenu& saveMenu, QMenu& copyMenu);
    void saveRun();
    /// Nothing, once it has said why there is none.
    template <class Make>
    std::optional<std::invoke_result_t<Make>> made(Make make) const;

    Document* document_;
    RunController* run_;
    QWidget* window_;
};

}  // namespace queenlab
