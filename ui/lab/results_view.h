/// An experiment's summary, and under it the charts, the runs and the notes.
#pragma once

#include <QCheckBox>
#include <QTabWidget>
#include <QTableView>

#include "ui/charts/figure.h"
#include "ui/lab/result_models.h"
#include "ui/look/controls.h"
#include "ui/look/notes_panel.h"

namespace queenlab {

class ResultsView : public QWidget {
    Q_OBJECT

public:
    explicit ResultsView(const ExperimentRunner& runner);

    NotesPanel& notes() const { return *notes_; }
    /// The chart that is open, or else the last one that was.
    Figure figure() const;

Q_SIGNALS:
    void replayWanted(std::int64_t run);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    class Canvas;
    enum class Page : std::uint8_t { ShareSolved, Boxes, BySize, ByParameter, Runs };

    QWidget* makeRunsPage();
    void restart();
    void refresh();
    void filterRuns();

    const ExperimentRunner* runner_;
    SummaryModel* summaryModel_;
    RunsModel* runsModel_;
    QComboBox* measure_;
    QComboBox* parameter_;
    QTableView* summary_;
    QTableView* runs_;
    QCheckBox* unsolved_;
    QTabWidget* pages_;
    NotesPanel* notes_;
    Page chart_ = Page::ShareSolved;
};

}  // namespace queenlab
