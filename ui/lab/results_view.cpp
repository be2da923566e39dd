#include "ui/lab/results_view.h"

#include <QHeaderView>
#include <QSplitter>

#include "ui/lab/lab_figures.h"
#include "ui/look/theme.h"

namespace queenlab {
namespace {

QTableView* resultTable(QAbstractItemModel* model, const QString& name, const QString& tip) {
    auto* const table = new QTableView;
    describe(table, name, tip);
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setResizeContentsPrecision(40);
    return table;
}

/// Each figure has the room that it needs, and the name has the rest, but not too little to read.
void fitColumns(QTableView& table) {
    table.resizeColumnsToContents();
    const int columns = table.horizontalHeader()->count();
    const int gap =
        std::clamp((table.viewport()->width() - table.horizontalHeader()->length()) / columns, 0, 8);
    for (int column = 1; column < columns; ++column)
        table.setColumnWidth(column, table.columnWidth(column) + gap);
    const int figures = table.horizontalHeader()->length() - table.columnWidth(0);
    table.setColumnWidth(
        0, std::max(table.viewport()->width() - figures, std::min(table.columnWidth(0), table.width() / 4)));
}

}  // namespace

class ResultsView::Canvas : public QWidget {
public:
    explicit Canvas(const ResultsView& owner) : owner_(&owner) {
        setMinimumHeight(fontMetrics().height() * 12);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme().panel);
        paintFigure(painter, rect(), owner_->figure());
    }

private:
    const ResultsView* owner_;
};

ResultsView::ResultsView(const ExperimentRunner& runner)
    : runner_(&runner),
      summaryModel_(new SummaryModel(runner, this)),
      runsModel_(new RunsModel(runner, this)),
      measure_(comboBox(tr("Effort"), tr("What the quartiles, median, mean and charts measure."))),
      parameter_(comboBox(tr("Charted parameter"), tr("The parameter along the foot of the chart."))),
      summary_(resultTable(summaryModel_, tr("Summary"), tr("Double-click a row to list its runs."))),
      runs_(resultTable(runsModel_, tr("Runs"), tr("Double-click a run to replay it on the main board."))),
      unsolved_(new QCheckBox(tr("Unsolved only"))),
      pages_(new QTabWidget),
      notes_(new NotesPanel) {
    for (const Measure measure : allMeasures) measure_->addItem(LabFigures::nameOf(measure));
    for (QComboBox* box : {measure_, parameter_}) box->setFixedWidth(fontMetrics().averageCharWidth() * 18);
    for (const QString& title : {tr("Share solved"), tr("Box plots"), tr("By size"), tr("By parameter")})
        pages_->addTab(new Canvas(*this), title);
    pages_->addTab(makeRunsPage(), tr("Runs"));
    pages_->setCornerWidget(parameter_);
    pages_->setDocumentMode(true);
    describe(pages_->tabBar(), tr("Results"), tr("Charts of the results, and the single runs."));

    auto* const lower = new QSplitter;
    lower->addWidget(pages_);
    lower->addWidget(notes_);
    notes_->setMinimumWidth(fontMetrics().horizontalAdvance(u'e') * 27);
    lower->setChildrenCollapsible(false);
    lower->setSizes({7300, 2700});
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(row({label(tr("Summary"), Tone::Heading), nullptr, label(tr("Effort in")), measure_}));
    column->addWidget(summary_);
    column->addWidget(lower, 1);

    connect(&runner, &ExperimentRunner::restarted, this, &ResultsView::restart);
    connect(&runner, &ExperimentRunner::progressed, this, &ResultsView::refresh);
    connect(parameter_, &QComboBox::activated, this, &ResultsView::refresh);
    connect(measure_, &QComboBox::currentIndexChanged, this, [this](int index) {
        summaryModel_->setMeasure(static_cast<Measure>(index));
        refresh();
    });
    connect(pages_, &QTabWidget::currentChanged, this, [this](int index) {
        if (static_cast<Page>(index) != Page::Runs) chart_ = static_cast<Page>(index);
        refresh();
    });
    connect(summary_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ResultsView::filterRuns);
    connect(summary_, &QTableView::activated, this,
            [this] { pages_->setCurrentIndex(static_cast<int>(Page::Runs)); });
    connect(runs_, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT replayWanted(runsModel_->trialAt(index.row()).run); });
    restart();
}

QWidget* ResultsView::makeRunsPage() {
    QPushButton* const all =
        button(tr("All strategies"), tr("List the runs of every row of the summary again."));
    describe(unsolved_, tr("Unsolved only"), tr("List only the runs that found no solution."));
    all->hide();
    connect(unsolved_, &QCheckBox::toggled, this, &ResultsView::filterRuns);
    connect(all, &QPushButton::clicked, summary_, &QTableView::clearSelection);
    connect(runsModel_, &RunsModel::modelReset, all,
            [this, all] { all->setVisible(summary_->selectionModel()->hasSelection()); });
    auto* const page = new QWidget;
    auto* const column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(
        row({unsolved_, all, nullptr, label(tr("Double-click a run to replay it"), Tone::Muted)}));
    column->addWidget(runs_);
    return page;
}

void ResultsView::filterRuns() {
    const QModelIndexList chosen = summary_->selectionModel()->selectedRows();
    runsModel_->setFilter(chosen.isEmpty() ? std::nullopt : std::optional<std::size_t>(chosen.front().row()),
                          unsolved_->isChecked());
    refresh();
}

void ResultsView::restart() {
    constexpr int mostRowsShown = 7;
    const int rows = std::clamp(summaryModel_->rowCount({}), 2, mostRowsShown);
    summary_->setFixedHeight(summary_->horizontalHeader()->sizeHint().height() +
                             (rows * summary_->verticalHeader()->defaultSectionSize()) +
                             style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4);
    parameter_->clear();
    if (const std::shared_ptr<const Experiment>& experiment = runner_->experiment()) {
        for (const std::string& name : LabFigures::variedParameters(*experiment))
            parameter_->addItem(qt(name));
        constexpr std::int64_t tooFewToChart = 10;
        if (experiment->seedCount() < tooFewToChart) pages_->setCurrentIndex(static_cast<int>(Page::Runs));
    }
    refresh();
}

void ResultsView::refresh() {
    parameter_->setVisible(static_cast<Page>(pages_->currentIndex()) == Page::ByParameter &&
                           parameter_->count() > 1);
    fitColumns(*summary_);
    if (runs_->isVisible()) fitColumns(*runs_);
    pages_->currentWidget()->update();
}

Figure ResultsView::figure() const {
    if (runner_->trials().empty())
        return {.note = tr("Press Run. The table and the charts fill in as the results come.")};
    const LabFigures figures(*runner_->experiment(), runner_->digests(),
                             static_cast<Measure>(measure_->currentIndex()));
    switch (chart_) {
    case Page::Boxes: return figures.boxes();
    case Page::BySize: return figures.bySize();
    case Page::ByParameter: return figures.byParameter(parameter_->currentText().toStdString());
    default: return figures.shareSolved();
    }
}

}  // namespace queenlab
