#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "core/io/position_reader.h"
#include "ui/look/manual.h"
#include "ui/panels/status_line.h"
#include "ui/window/run_bar.h"
#include "ui/window/scene_actions.h"
#include "ui/window/view_menu.h"

namespace queenlab {
namespace {

constexpr auto geometryKey = "window/geometry";

}  // namespace

MainWindow::MainWindow()
    : document_(openingScene()),
      run_(document_),
      inquiry_(document_),
      editor_(document_, run_),
      board_(new BoardView(document_, run_, editor_)) {
    setWindowIcon(QIcon(QStringLiteral(":/icons/queenlab.svg")));
    setCentralWidget(board_);
    docks_ = new Docks(*this, document_, run_, editor_, *board_, archive_, inquiry_);
    connect(&run_, &RunController::ran, &archive_, &ArchiveKeeper::add);
    makeMenus();

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(room);
        setWindowState(Qt::WindowMaximized);
    }
    docks_->restoreLayout();

    connect(&document_, &Document::pathChanged, this, &MainWindow::showTitle);
    connect(&document_.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    showTitle();
    qApp->installEventFilter(this);
    board_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets point at the members, which would otherwise go first.
    document_.undoStack().disconnect(this);
    lab_->closeWindows();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

Scene MainWindow::openingScene() {
    Warnings none;
    return readPosition("4 3 2 5 4 3 2 3", Base::One, none);
}

void MainWindow::makeMenus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    QMenu& scene = *menuBar()->addMenu(tr("&Scene"));
    QMenu& run = *menuBar()->addMenu(tr("&Run"));
    QMenu& lab = *menuBar()->addMenu(tr("L&ab"));
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    QMenu& help = *menuBar()->addMenu(tr("&Help"));

    auto* const status = new StatusLine(document_, run_);
    statusBar()->addPermanentWidget(status, 1);
    statusBar()->setSizeGripEnabled(false);

    files_ = new FileActions(document_, run_, this, file);
    connect(files_, &FileActions::warned, status, &StatusLine::notify);
    connect(&archive_, &ArchiveKeeper::failed, status, &StatusLine::notify);
    connect(docks_, &Docks::replayWanted, files_, &FileActions::replay);
    connect(new SceneActions(document_, editor_, this, edit, scene), &SceneActions::warned, status,
            &StatusLine::notify);

    scene.addSeparator();
    scene.addActions(docks_->questions());
    auto* const bar = new RunBar(run_, this, run);
    addToolBar(bar);
    connect(bar, &RunBar::typingDone, board_, qOverload<>(&QWidget::setFocus));

    lab_ = new LabActions(document_, run_, *files_, this, lab);
    fillViewMenu(view, this, *board_);
    docks_->addActionsTo(view);

    help.addAction(tr("&Writing scripts"), this,
                   [this] { showManual(this, QStringLiteral("scripting.md")); });
    help.addAction(tr("&About QueenLab"), this, [this] {
        QMessageBox::about(this, tr("About QueenLab"),
                           tr("QueenLab %1\n\nA workbench for the N-queens puzzle and its relatives.\n"
                              "Free software, under the GNU General Public License, version 3 or later.")
                               .arg(QStringLiteral(QUEENLAB_VERSION)));
    });
}

void MainWindow::showTitle() {
    const QString name = document_.path().isEmpty() ? tr("Untitled") : QFileInfo(document_.path()).fileName();
    setWindowTitle(tr("%1[*] – QueenLab").arg(name));
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_->mayDropDocument()) return event->ignore();
    run_.leave();
    lab_->closeWindows();
    QSettings().setValue(geometryKey, saveGeometry());
    docks_->saveLayout();
}

/// Space runs and pauses, except on a control that the user has tabbed to.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(watched) || qobject_cast<QComboBox*>(watched))) {
        event->accept();
        return true;
    }
    return false;
}

}  // namespace queenlab
