#include "ui/results/answers_panel.h"

#include "core/model/words.h"
#include "ui/inside/verdict.h"
#include "ui/look/theme.h"
#include "ui/results/board_shelf.h"

namespace queenlab {
namespace {

constexpr std::size_t boardsOnAPage = 12;

QWidget* strip(std::initializer_list<QWidget*> widgets) {
    auto* const made = new QWidget;
    made->setLayout(row(widgets));
    made->layout()->setContentsMargins(0, 0, 0, 0);
    return made;
}

}  // namespace

AnswersPanel::AnswersPanel(Document& document, Inquiry& inquiry, BoardView& board)
    : document_(&document),
      inquiry_(&inquiry),
      board_(&board),
      answer_(paragraph({})),
      bar_(new QProgressBar),
      distinct_(new QCheckBox(tr("Distinct only"))),
      uses_(new QCheckBox(tr("Solutions on each square"))),
      gallery_(boardShelf(7, 1, tr("Solutions"), tr("Click one to put it on the board."))),
      previous_(button(tr("Previous"), tr("The page before this one."))),
      next_(button(tr("Next"), tr("The page after this one."))),
      place_(label({}, Tone::Muted)) {
    QPushButton* const cancel = button(tr("Cancel"), tr("Stop, and say what is known so far."));
    describe(distinct_, tr("Distinct only"),
             tr("Show one of each family of solutions that differ only by a rotation or reflection."));
    describe(uses_, tr("Solutions on each square"),
             tr("Show on the board how many solutions have a piece on each square."));
    for (QCheckBox* box : {distinct_, uses_}) box->setFocusPolicy(Qt::TabFocus);
    answer_->setObjectName(QStringLiteral("answer"));
    answer_->setFont(scaledFont(font(), 1.15));
    answer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    place_->setObjectName(QStringLiteral("page"));
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    working_ = strip({bar_, cancel});
    options_ = strip({distinct_, uses_, nullptr});
    pager_ = strip({previous_, nullptr, place_, nullptr, next_});

    auto* const column = new QVBoxLayout(this);
    column->addLayout(makeQuestions());
    for (QWidget* part : QWidgetList{answer_, working_, options_}) column->addWidget(part);
    column->addWidget(gallery_, 1000);
    column->addWidget(pager_);
    column->addStretch(1);

    const auto put = [this](const QListWidgetItem* item) {
        Scene scene = inquiry_->scene();
        scene.setPosition(shown_[static_cast<std::size_t>(gallery_->row(item))]);
        document_->restore(scene, tr("take an answer"));
    };
    const auto turnTo = [this](std::size_t first) {
        first_ = first;
        showGallery();
    };
    tick_.setInterval(100);
    connect(&tick_, &QTimer::timeout, this, &AnswersPanel::showProgress);
    connect(&inquiry, &Inquiry::changed, this, &AnswersPanel::showAnswer);
    connect(cancel, &QPushButton::clicked, &inquiry, &Inquiry::cancel);
    connect(uses_, &QCheckBox::toggled, this, &AnswersPanel::showFindings);
    connect(distinct_, &QCheckBox::toggled, this, [turnTo] { turnTo(0); });
    connect(previous_, &QPushButton::clicked, this, [this, turnTo] { turnTo(first_ - boardsOnAPage); });
    connect(next_, &QPushButton::clicked, this, [this, turnTo] { turnTo(first_ + boardsOnAPage); });
    connect(gallery_, &QListWidget::itemClicked, this, put);
    connect(gallery_, &QListWidget::itemActivated, this, put);
    showAnswer();
}

QLayout* AnswersPanel::makeQuestions() {
    const std::initializer_list<std::tuple<Question, QString, QString>> all{
        {Question::Solvable, tr("Can this be solved?"),
         tr("Find a solution that keeps the pins, or the reason that there is none.")},
        {Question::Count, tr("Count solutions"), tr("Count them all, and page through them.")},
        {Question::Least, tr("Fewest conflicts"),
         tr("Prove how few conflicts there can be, and draw that on the chart.")}};
    auto* const buttons = new QHBoxLayout;
    for (const auto& [question, text, tip] : all) {
        QAction* const action = questions_.emplace_back(new QAction(text, this));
        connect(action, &QAction::triggered, this, [this, asked = question] {
            bringIntoView(this);
            inquiry_->ask(asked);
        });
        QPushButton* const ask = button(text, tip);
        connect(ask, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(ask);
    }
    return buttons;
}

QString AnswersPanel::answer() const {
    if (const std::optional<Count>& count = inquiry_->count()) return sentence(wordsFor(*count)) + u'.';
    const std::optional<Proof>& proof = inquiry_->proof();
    if (!proof && inquiry_->isBusy())
        return inquiry_->question() == Question::Count ? tr("Counting…") : tr("Searching…");
    if (!proof)
        return tr(
            "A strategy may fail where a solution exists. These answers are certain. They keep the pins, and "
            "lift all other pieces.");
    const QString reason = qt(proof->ending.reason);
    switch (proof->ending.outcome) {
    case Outcome::Solved:
        return inquiry_->question() == Question::Least
                   ? tr("None at all: it can be solved.")
                   : tr("Yes. A solution was found %1.").arg(qt(proof->way));
    case Outcome::Impossible: return tr("There is no solution: %1.").arg(reason);
    default: return tr("No certain answer: %1.").arg(reason);
    }
}

std::vector<Position> AnswersPanel::positions() const {
    if (const std::optional<Proof>& proof = inquiry_->proof()) {
        const bool worthShowing =
            proof->ending.outcome == Outcome::Solved || inquiry_->question() == Question::Least;
        return worthShowing ? std::vector{proof->best.scene.position()} : std::vector<Position>();
    }
    return distinct_->isChecked() ? inquiry_->survey().firstDistinct : inquiry_->survey().first;
}

void AnswersPanel::showAnswer() {
    answer_->setText(answer());
    working_->setVisible(inquiry_->isBusy());
    options_->setVisible(inquiry_->survey().solutions > 0);
    uses_->setVisible(!inquiry_->survey().uses.empty());
    inquiry_->isBusy() ? tick_.start() : tick_.stop();
    showProgress();
    showGallery();
    showFindings();
}

void AnswersPanel::showProgress() {
    constexpr int steps = 1000;
    const double share = inquiry_->budget() ? inquiry_->budget()->progress() : 0;
    bar_->setRange(0, share > 0 ? steps : 0);
    bar_->setValue(qRound(share * steps));
}

void AnswersPanel::showGallery() {
    const std::vector<Position> all = positions();
    const std::optional<Count>& count = inquiry_->count();
    const std::optional<Proof>& proof = inquiry_->proof();
    if (first_ >= all.size()) first_ = 0;
    const std::size_t end = std::min(all.size(), first_ + boardsOnAPage);
    gallery_->setVisible(!all.empty());
    pager_->setVisible(count && !all.empty());
    previous_->setEnabled(first_ > 0);
    next_->setEnabled(end < all.size());
    if (count) {
        const std::uint64_t total = distinct_->isChecked() ? count->distinct : count->solutions;
        place_->setText((total > all.size() ? tr("%1–%2 of the first %3") : tr("%1–%2 of %3"))
                            .arg(first_ + 1)
                            .arg(end)
                            .arg(number(std::ssize(all))));
    }

    std::vector<Position> page(all.begin() + static_cast<std::ptrdiff_t>(first_),
                               all.begin() + static_cast<std::ptrdiff_t>(end));
    if (page == shown_) return;
    shown_ = std::move(page);
    gallery_->clear();
    Scene scene = inquiry_->scene();
    for (const Position& position : shown_) {
        scene.setPosition(position);
        new QListWidgetItem(boardIcon(scene),
                            proof ? wordsForScore(proof->best.score)
                                  : QString::number(first_ + 1 + static_cast<std::size_t>(gallery_->count())),
                            gallery_);
    }
}

void AnswersPanel::showFindings() {
    const Survey& survey = inquiry_->survey();
    const std::optional<Proof>& proof = inquiry_->proof();
    Findings findings;
    if (proof && !proof->culprits.empty())
        findings = {proof->culprits, {}, tr("The framed pins rule out a solution")};
    if (uses_->isChecked() && !survey.uses.empty()) {
        const QString solutions = qt(counted(static_cast<std::int64_t>(survey.solutions), "solution"));
        findings = {
            {},
            survey.uses,
            (survey.complete ? tr("How many of the %1 use each square") : tr("Partial: of the first %1"))
                .arg(solutions)};
    }
    board_->setFindings(std::move(findings));
}

}  // namespace queenlab
