#include "ui/window/docks.h"

#include <QChildEvent>
#include <QScrollArea>
#include <QSettings>
#include <QStyle>
#include <QTabBar>

#include "ui/charts/conflict_chart.h"
#include "ui/look/art.h"
#include "ui/look/controls.h"
#include "ui/look/notes_panel.h"
#include "ui/panels/agent_panel.h"
#include "ui/panels/answers_panel.h"
#include "ui/panels/archive_panel.h"
#include "ui/panels/best_panel.h"
#include "ui/panels/classes_panel.h"
#include "ui/panels/inside_panel.h"
#include "ui/panels/log_panel.h"
#include "ui/panels/parameters_panel.h"
#include "ui/panels/pieces_panel.h"
#include "ui/panels/script_panel.h"
#include "ui/panels/selection_panel.h"
#include "ui/panels/steering_panel.h"

namespace queenlab {
namespace {

constexpr auto layoutKey = "window/layout";

/// Raise this when docks are added or renamed, so that an older saved layout is not forced on them.
constexpr int layoutVersion = 4;

QWidget* stacked(const QWidgetList& panels) {
    auto* const content = new QWidget;
    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(10);
    for (QWidget* panel : panels) column->addWidget(panel);
    column->addStretch();

    auto* const scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumWidth(content->minimumSizeHint().width() +
                              scroller->style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return scroller;
}

}  // namespace

Docks::Docks(QMainWindow& window, Document& document, RunController& run, BoardEditor& editor,
             BoardView& board, ArchiveKeeper& archive, Inquiry& inquiry)
    : QObject(&window),
      window_(&window),
      enlarge_(makeAction(&window, tr("&Enlarge"),
                          tr("Let the open panel fill the window, or give the board back"), {Qt::Key_E})),
      pieces_(makeDock(tr("Pieces"), "pieces",
                       stacked({new PiecesPanel(document, editor, board),
                                new SelectionPanel(document, editor), new SteeringPanel(document, editor)}))),
      chart_(makeDock(tr("Chart"), "chart", new ConflictChart(run, inquiry))),
      notes_(makeDock(tr("Notes"), "notes", new NotesPanel)) {
    notes_->widget()->setContentsMargins(6, 6, 6, 2);
    notes_->hide();
    enlarge_->setCheckable(true);
    enlarge_->setIcon(icon(QStringLiteral("enlarge")));
    enlarge_->setIconVisibleInMenu(false);
    auto* const classes = new ClassesPanel(document);
    auto* const answers = new AnswersPanel(document, inquiry, board);
    questions_ = answers->questions();
    auto* const past = new ArchivePanel(document, archive);
    connect(past, &ArchivePanel::replayWanted, this, &Docks::replayWanted);
    tabs_ = {makeDock(tr("Inside"), "inside", new InsidePanel(run, board, enlarge_)),
             makeDock(tr("Log"), "log", new LogPanel(run)),
             makeDock(tr("Best"), "best", new BestPanel(document, run)),
             makeDock(tr("Parameters"), "parameters", new ParametersPanel(run)),
             makeDock(tr("Agent"), "agent", new AgentPanel(document, run)),
             makeDock(tr("Answers"), "answers", answers),
             makeDock(tr("Classes"), "classes", classes),
             makeDock(tr("Script"), "script", new ScriptPanel(document, run)),
             makeDock(tr("Archive"), "archive", past)};
    connect(pieces_->findChild<PiecesPanel*>(), &PiecesPanel::inventionWanted, classes, [classes] {
        classes->parentWidget()->show();
        classes->parentWidget()->raise();
        classes->makeNew();
    });
    connect(enlarge_, &QAction::toggled, this, &Docks::setEnlarged);

    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.installEventFilter(this);
    showTitleBars(false);
}

/// The window makes its own tab bars, which would cut nine names to a letter or two rather than scroll.
bool Docks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ChildPolished) {
        if (auto* const bar = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child()))
            bar->setElideMode(Qt::ElideNone);
    }
    return false;
}

QDockWidget* Docks::makeDock(const QString& title, const char* name, QWidget* content) {
    auto* const dock = new QDockWidget(title, window_);
    dock->setObjectName(name);
    dock->setWidget(content);
    return dock;
}

void Docks::addActionsTo(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(enlarge_);
    menu.addAction(tr("Ne&xt tab"), Qt::Key_F6, this, &Docks::goToNextTab);
    menu.addAction(tr("Keys to the &board"), Qt::CTRL | Qt::Key_B, this,
                   [this] { window_->centralWidget()->setFocus(Qt::TabFocusReason); });
    QMenu& panels = *menu.addMenu(tr("&Panels"));
    for (QDockWidget* dock : QList{pieces_, chart_} + tabs_) panels.addAction(dock->toggleViewAction());
    QAction* const arrange = menu.addAction(tr("Arran&ge panels"));
    arrange->setCheckable(true);
    connect(arrange, &QAction::toggled, this, &Docks::showTitleBars);
    menu.addAction(tr("&Reset layout"), this, &Docks::resetLayout);
}

/// Title bars take room that a projector cannot spare, so they show only while panels are being moved.
void Docks::showTitleBars(bool shown) {
    for (QDockWidget* dock : QList{pieces_, chart_, notes_} + tabs_) {
        const std::unique_ptr<QWidget> old(dock->titleBarWidget());
        dock->setTitleBarWidget(shown ? nullptr : new QWidget);
    }
}

void Docks::resetLayout() {
    enlarge_->setChecked(false);
    const auto dockAt = [this](Qt::DockWidgetArea area, QDockWidget* dock) {
        dock->setFloating(false);
        window_->addDockWidget(area, dock);
        dock->show();
    };
    const bool notesShown = !notes_->isHidden();
    dockAt(Qt::LeftDockWidgetArea, notes_);
    dockAt(Qt::LeftDockWidgetArea, pieces_);
    dockAt(Qt::BottomDockWidgetArea, chart_);
    for (QDockWidget* dock : std::as_const(tabs_)) {
        dockAt(Qt::RightDockWidgetArea, dock);
        if (dock != tabs_.front()) window_->tabifyDockWidget(tabs_.front(), dock);
    }
    tabs_.front()->raise();
    window_->resizeDocks({pieces_, tabs_.front()}, {1, window_->width() * 41 / 100}, Qt::Horizontal);
    window_->resizeDocks({chart_}, {window_->height() / 5}, Qt::Vertical);
    showNotes(notesShown);
}

void Docks::showNotes(bool shown) {
    notes_->setVisible(shown);
    window_->resizeDocks({shown ? notes_ : pieces_}, {shown ? window_->width() * 22 / 100 : 1},
                         Qt::Horizontal);
    if (shown)
        window_->resizeDocks({notes_, pieces_}, {window_->height() / 2, window_->height() / 2}, Qt::Vertical);
}

void Docks::restoreLayout() {
    resetLayout();
    window_->restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
    if (!notes_->isHidden()) showNotes(false);
}

void Docks::saveLayout() {
    QSettings().setValue(layoutKey,
                         enlarge_->isChecked() ? beforeEnlarging_ : window_->saveState(layoutVersion));
}

QDockWidget* Docks::tabOnTop() const {
    const auto onTop =
        std::ranges::find_if(tabs_, [](const QDockWidget* dock) { return !dock->visibleRegion().isEmpty(); });
    return onTop == tabs_.end() ? tabs_.front() : *onTop;
}

void Docks::showTab(const QString& name) {
    const auto named = std::ranges::find(tabs_, name, &QObject::objectName);
    if (named == tabs_.end()) return;
    enlarge_->setChecked(false);
    (*named)->show();
    (*named)->raise();
}

void Docks::goToNextTab() {
    QDockWidget* next = tabOnTop();
    if (next->isAncestorOf(window_->focusWidget()) || next->hasFocus())
        next = tabs_[(tabs_.indexOf(next) + 1) % tabs_.size()];
    showTab(next->objectName());
    next->setFocus();
    for (QWidget* each : next->findChildren<QWidget*>()) {
        if (each->isVisibleTo(next) && each->isEnabled() && (each->focusPolicy() & Qt::TabFocus) != 0)
            return each->setFocus(Qt::TabFocusReason);
    }
}

void Docks::setEnlarged(bool enlarged) {
    QDockWidget* const open = tabOnTop();
    if (enlarged) beforeEnlarging_ = window_->saveState(layoutVersion);
    window_->centralWidget()->setVisible(!enlarged);
    if (enlarged) {
        for (QDockWidget* dock : QList{pieces_, chart_, notes_} + tabs_) dock->setVisible(dock == open);
        open->setFloating(false);
        open->setFocus();
    } else {
        window_->restoreState(beforeEnlarging_, layoutVersion);
        window_->centralWidget()->setFocus();
    }
}

}  // namespace queenlab
