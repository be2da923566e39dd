/// The strategy's pictures: a tab for each picture, its exhibits, and its caption.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QTabBar>
#include <vector>

#include "ui/exhibits/exhibit_view.h"
#include "ui/session/run_controller.h"

namespace queenlab {

class PicturesView : public QWidget {
    Q_OBJECT

public:
    /// `enlarge` gets a button beside the tabs, unless it is null.
    PicturesView(RunController& run, QAction* enlarge);

    std::size_t pictureInView() const { return static_cast<std::size_t>(std::max(0, tabs_->currentIndex())); }
    void followBoard(Square square);

Q_SIGNALS:
    void pointed(const queenlab::Spotlight& spotlight);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFrame();
    void showTitles(const Pictures& pictures);
    void makeViews(const std::vector<Exhibit>& exhibits);
    void chooseDirection();

    RunController* run_;
    QTabBar* tabs_;
    QWidget* enlarge_;
    QLabel* caption_;
    QBoxLayout* stage_;
    QStringList titles_;
    QString wanted_;  ///< The title that the user last chose, which is kept while its picture comes and goes.
    std::vector<std::size_t> shapes_;
    std::vector<ExhibitView*> views_;
};

}  // namespace queenlab
