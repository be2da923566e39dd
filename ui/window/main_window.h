/// Arranges the widgets and connects them. It does nothing else.
#pragma once

#include <QMainWindow>

#include "ui/board/board_view.h"
#include "ui/session/archive_keeper.h"
#include "ui/window/docks.h"
#include "ui/window/file_actions.h"
#include "ui/window/lab_actions.h"

namespace queenlab {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// Eight queens in conflict.
    static Scene openingScene();

    Document& document() { return document_; }
    RunController& run() { return run_; }
    FileActions& files() { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeMenus();
    void showTitle();

    Document document_;
    RunController run_;
    ArchiveKeeper archive_;
    Inquiry inquiry_;
    BoardEditor editor_;
    BoardView* board_;
    FileActions* files_ = nullptr;
    Docks* docks_ = nullptr;
    LabActions* lab_ = nullptr;
};

}  // namespace queenlab
