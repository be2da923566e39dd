/// The window's end of the run: it sends orders to the worker and hands on its frames.
#pragma once

#include <QObject>
#include <QThread>
#include <latch>
#include <map>
#include <memory>

#include "ui/session/document.h"
#include "ui/session/handover.h"
#include "ui/session/protocol.h"

namespace queenlab {

class RunController : public QObject {
    Q_OBJECT

public:
    explicit RunController(Document& document);
    ~RunController() override;
    Q_DISABLE_COPY_MOVE(RunController)

    const Frame& frame() const { return report_->frame; }
    const Setup& setup() const { return setup_; }
    const Scene& startingScene() const { return start_; }
    double speed() const { return speed_; }
    bool isPlaying() const { return playing_; }

    /// Whether the frame shows the outcome of every order so far.
    bool isCurrent() const { return report_->serial == serial_ && !report_->busy; }

    /// Whether the strategy would take a dropped piece off the board again, unless it were pinned.
    bool dropsShouldPin() const;

    /// After a solution or a proof, starts again from the beginning. After a limit, goes on from the best.
    void play();
    void pause();
    void stepForward();
    void stepLine();
    void stepBack();
    void seek(Step step);

    /// From the next frame on, `glimpse` has the position at that step.
    void peek(std::optional<Step> step);
    const std::optional<Glimpse>& glimpse() const { return report_->glimpse; }

    /// Goes back to the scene that the run began with. If that drops edits, it can be undone.
    void reset();

    /// While a piece is held the run waits, and the frame stays the one that the user saw.
    void setHeld(bool held);

    /// The strategy as it was last used in this window, or else with its defaults.
    Method methodFor(const StrategyInfo& strategy) const;
    /// The set-up, with the user's script even while another strategy is chosen.
    RunSettings settings() const;
    /// The scene and its run, for saving. This waits for the worker, which answers within a slice.
    StoredDocument stored();
    /// Call before closing, so that `ran` tells of a run that is still under way.
    void leave();

    void setMethod(const Method& method);
    /// Changes a strategy's parameters, without choosing it if it is not the chosen one.
    void updateMethod(const Method& method);
    void setSeed(std::uint64_t seed);
    void setLimits(Limits limits);
    void setSpeed(double stepsPerSecond);
    void setKeepSolving(bool on);

Q_SIGNALS:
    void frameChanged();
    void setupChanged();
    void playingChanged();
    void speedChanged();
    void ran(const queenlab::StoredDocument& run);
    void ordered(const queenlab::Handover<queenlab::Order>& order);

protected:
    void customEvent(QEvent* event) override;

private:
    void send(decltype(Order::content) content);
    void load(const Scene& scene, const std::shared_ptr<const Record>& history = nullptr);
    void adopt(const StoredDocument& stored);
    std::optional<StoredDocument> askForRun(bool onlyIfUnarchived);
    void intervene(const QString& cause);
    void passOnEdit(const QString& cause, Onset onset);
    void receive(const Handover<Report>& handover);
    void showLatest();
    void setPlaying(bool playing);

    Document* document_;
    Setup setup_;
    std::map<const StrategyInfo*, Method> lastUsed_;
    Scene start_;
    bool editedMidRun_ = false;
    double speed_ = defaultSpeed;
    bool playing_ = false;
    bool held_ = false;
    Step seenStep_ = 0;

    std::shared_ptr<const Report> report_;
    std::shared_ptr<const Report> latest_;
    std::uint64_t serial_ = 0;
    std::uint64_t lastSceneSerial_ = 0;  ///< A report from before this order shows a scene that is gone.
    std::latch workerGone_{1};           ///< As with Handover: ThreadSanitizer cannot see into QThread::wait.
    QThread thread_;
};

}  // namespace queenlab
