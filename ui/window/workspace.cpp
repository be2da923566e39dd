#include "ui/window/workspace.h"

#include <QMenu>
#include <QScrollArea>
#include <QSettings>
#include <QStyle>
#include <QVBoxLayout>

#include "ui/charts/conflict_chart.h"
#include "ui/inside/agent_panel.h"
#include "ui/inside/inside_panel.h"
#include "ui/inside/log_panel.h"
#include "ui/look/art.h"
#include "ui/look/controls.h"
#include "ui/pieces/classes_panel.h"
#include "ui/pieces/pieces_panel.h"
#include "ui/pieces/selection_panel.h"
#include "ui/pieces/steering_panel.h"
#include "ui/results/answers_panel.h"
#include "ui/results/archive_panel.h"
#include "ui/results/best_panel.h"
#include "ui/setup/parameters_panel.h"
#include "ui/setup/script_panel.h"

namespace queenlab {
namespace {

constexpr auto sharesKey = "window/shares";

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

QSplitter* splitter(Qt::Orientation orientation, const QWidgetList& parts) {
    auto* const made = new QSplitter(orientation);
    made->setChildrenCollapsible(false);
    made->setHandleWidth(1);
    for (QWidget* part : parts) made->addWidget(part);
    return made;
}

}  // namespace

Workspace::Workspace(QWidget* window, Document& document, RunController& run, BoardEditor& editor,
                     BoardView* board, ArchiveKeeper& archive, Inquiry& inquiry)
    : board_(board),
      notes_(new NotesPanel),
      pieces_(stacked({new PiecesPanel(document, editor, *board), new SelectionPanel(document, editor),
                       new SteeringPanel(document, editor)})),
      chart_(new ConflictChart(run, inquiry)),
      tabs_(new QTabWidget),
      left_(splitter(Qt::Vertical, {notes_, pieces_})),
      middle_(splitter(Qt::Vertical, {board, chart_})),
      columns_(splitter(Qt::Horizontal, {left_, middle_, tabs_})),
      enlarge_(makeAction(window, tr("&Enlarge"),
                          tr("Let the open panel fill the window, or give the board back"), {Qt::Key_E})) {
    notes_->setContentsMargins(6, 6, 6, 2);
    notes_->hide();
    enlarge_->setCheckable(true);
    enlarge_->setIcon(icon(QStringLiteral("enlarge")));
    enlarge_->setIconVisibleInMenu(false);
    tabs_->setDocumentMode(true);
    tabs_->setElideMode(Qt::ElideNone);
    describe(tabs_->tabBar(), tr("Panels"), tr("F6 goes to the next."));
    setLayout(row({columns_}));
    layout()->setContentsMargins(0, 0, 0, 0);

    auto* const classes = new ClassesPanel(document);
    auto* const answers = new AnswersPanel(document, inquiry, *board);
    auto* const past = new ArchivePanel(document, archive);
    questions_ = answers->questions();
    addTab(tr("Inside"), "inside", new InsidePanel(run, *board, enlarge_));
    addTab(tr("Log"), "log", new LogPanel(run));
    addTab(tr("Best"), "best", new BestPanel(document, run));
    addTab(tr("Parameters"), "parameters", new ParametersPanel(run));
    addTab(tr("Agent"), "agent", new AgentPanel(document, run));
    addTab(tr("Answers"), "answers", answers);
    addTab(tr("Classes"), "classes", classes);
    addTab(tr("Script"), "script", new ScriptPanel(document, run));
    addTab(tr("Archive"), "archive", past);

    if (const QVariantList saved = QSettings().value(sharesKey).toList(); saved.size() == 4) {
        const auto share = [&saved](int place) { return qBound(0.1, saved[place].toDouble(), 0.8); };
        shares_ = {share(0), share(1), share(2), share(3)};
    }
    for (const QSplitter* each : {left_, middle_, columns_})
        connect(each, &QSplitter::splitterMoved, this, &Workspace::noteShares);
    connect(past, &ArchivePanel::replayWanted, this, &Workspace::replayWanted);
    connect(tabs_, &QTabWidget::currentChanged, this, &Workspace::tabChanged);
    connect(pieces_->findChild<PiecesPanel*>(), &PiecesPanel::inventionWanted, classes, [classes] {
        bringIntoView(classes);
        classes->makeNew();
    });
    connect(enlarge_, &QAction::toggled, this, [this](bool enlarged) {
        arrange();
        (enlarged ? tabs_->currentWidget() : board_)->setFocus();
    });
}

void Workspace::addTab(const QString& title, const char* name, QWidget* panel) {
    panel->setObjectName(name);
    tabs_->addTab(panel, title);
}

void Workspace::addActionsTo(QMenu& menu) {
    menu.addSeparator();
    menu.addAction(enlarge_);
    menu.addAction(tr("Ne&xt tab"), Qt::Key_F6, this, &Workspace::goToNextTab);
    menu.addAction(tr("Keys to the &board"), Qt::CTRL | Qt::Key_B, this,
                   [this] { board_->setFocus(Qt::TabFocusReason); });
    QMenu& panels = *menu.addMenu(tr("&Panels"));
    for (const auto& [title, part] : {std::pair{tr("Pieces"), pieces_}, std::pair{tr("Chart"), chart_}}) {
        QAction* const toggle = panels.addAction(title, this, [this, panel = part] {
            panel->setHidden(!panel->isHidden());
            arrange();
        });
        toggle->setCheckable(true);
        connect(&panels, &QMenu::aboutToShow, toggle,
                [toggle, panel = part] { toggle->setChecked(!panel->isHidden()); });
    }
    panels.addSeparator();
    for (int i = 0; i < tabs_->count(); ++i)
        panels.addAction(tabs_->tabText(i), this, [this, i] { tabs_->setCurrentIndex(i); });
    menu.addAction(tr("&Reset layout"), this, &Workspace::resetLayout);
}

void Workspace::arrange() {
    const auto divide = [](QSplitter& parts, int whole, double first) {
        parts.setSizes({qRound(whole * first), qRound(whole * (1 - first))});
    };
    left_->setVisible(!enlarge_->isChecked() && (showsNotes() || !pieces_->isHidden()));
    middle_->setVisible(!enlarge_->isChecked());
    const int left = left_->isHidden() ? 0
                                       : std::max(left_->minimumSizeHint().width(),
                                                  showsNotes() ? qRound(width() * shares_.notesWidth) : 0);
    const int right = qRound(width() * shares_.tabsWidth);
    columns_->setSizes({left, std::max(1, width() - left - right), right});
    divide(*left_, height(), shares_.notesHeight);
    divide(*middle_, height(), 1 - shares_.chartHeight);
}

void Workspace::noteShares() {
    const auto across = static_cast<double>(width());
    const auto down = static_cast<double>(height());
    shares_.tabsWidth = tabs_->width() / across;
    if (!chart_->isHidden()) shares_.chartHeight = chart_->height() / down;
    if (showsNotes()) shares_.notesWidth = left_->width() / across;
    if (showsNotes() && !pieces_->isHidden()) shares_.notesHeight = notes_->height() / down;
}

void Workspace::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Workspace::resetLayout() {
    shares_ = {};
    enlarge_->setChecked(false);
    pieces_->show();
    chart_->show();
    tabs_->setCurrentIndex(0);
    arrange();
}

void Workspace::saveLayout() const {
    QSettings().setValue(sharesKey, QVariantList{shares_.notesWidth, shares_.notesHeight, shares_.tabsWidth,
                                                 shares_.chartHeight});
}

void Workspace::showNotes(bool shown) {
    notes_->setVisible(shown);
    if (shown) enlarge_->setChecked(false);
    arrange();
}

void Workspace::showTab(const QString& name) {
    for (int i = 0; i < tabs_->count(); ++i) {
        if (tabs_->widget(i)->objectName() != name) continue;
        enlarge_->setChecked(false);
        tabs_->setCurrentIndex(i);
    }
}

void Workspace::goToNextTab() {
    if (tabs_->currentWidget()->isAncestorOf(window()->focusWidget()))
        tabs_->setCurrentIndex((tabs_->currentIndex() + 1) % tabs_->count());
    QWidget* const panel = tabs_->currentWidget();
    panel->setFocus(Qt::TabFocusReason);
    for (QWidget* each : panel->findChildren<QWidget*>()) {
        if (each->isVisibleTo(panel) && each->isEnabled() && (each->focusPolicy() & Qt::TabFocus) != 0)
            return each->setFocus(Qt::TabFocusReason);
    }
}

}  // namespace queenlab
