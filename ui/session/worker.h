/// Owns the run, on a thread of its own. It shares nothing, and is reached only by signals.
#pragma once

#include <QObject>
#include <QTimer>
#include <memory>

#include "core/engine/player.h"
#include "ui/session/handover.h"
#include "ui/session/protocol.h"

namespace queenlab {

/// It works in slices of 8 ms and takes orders between them. It sends at most 60 reports a second, each only
/// after the last was drawn, so the window can never be flooded.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker();

    /// The first order must be a Load.
    void receive(const Handover<Order>& handover);

Q_SIGNALS:
    void reported(const queenlab::Handover<queenlab::Report>& report);

    /// A run has ended, or is about to be dropped with steps that the archive has not had.
    void ran(const queenlab::Handover<queenlab::StoredDocument>& run);

private:
    void obey(const order::Load& load);
    void obey(const Intervention& intervention);
    void obey(order::Play play);
    void obey(order::Hold hold);
    void obey(order::Forward forward);
    void obey(order::ForwardLine forward);
    void obey(order::Back back);
    void obey(order::Seek seek);
    void obey(order::Peek peek);
    void obey(order::Speed speed);
    void obey(Limits limits);
    void obey(order::KeepSolving keep);
    void obey(order::Drawn drawn);

    void obey(order::Inspect inspect);
    void obey(const order::Save& save);
    std::optional<StoredDocument> document() const;
    void offerToArchive();
    void halt();
    void goOnFromEnding();
    void work();
    void play(Deadline deadline);
    void report();
    void schedule();
    bool hasErrands() const { return stepsOwed_ > 0 || linesOwed_ > 0; }

    QTimer* timer_;
    std::unique_ptr<Player> player_;
    bool playing_ = false;
    bool held_ = false;
    bool keepSolving_ = false;
    Step stepsOwed_ = 0;
    Step linesOwed_ = 0;
    std::optional<Step> peek_;
    PieceId inspected_ = noPiece;
    bool unarchived_ = false;

    double speed_ = defaultSpeed;
    double stepsDue_ = 0;
    Clock::time_point lastPlayed_;

    std::uint64_t serial_ = 0;
    bool hasNews_ = false;
    bool awaitingDrawn_ = false;
    Clock::time_point lastReported_;
};

}  // namespace queenlab
