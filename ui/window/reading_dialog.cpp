#include "ui/window/reading_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

#include "core/io/files.h"
#include "core/io/positions/scene_words.h"
#include "ui/look/controls.h"
#include "ui/look/theme.h"
#include "ui/look/waiting.h"
#include "ui/results/board_shelf.h"

namespace queenlab {

ReadingDialog::ReadingDialog(std::string text, QWidget* parent)
    : QDialog(parent),
      text_(std::move(text)),
      picture_(label({})),
      sentence_(paragraph({})),
      remarks_(paragraph({}, Tone::Warning)),
      ways_(comboBox(tr("Other readings"), tr("The ways in which this text can be read."))),
      board_(new QSpinBox),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Is this the board?"));
    const int line = fontMetrics().height();
    picture_->setFixedSize(18 * line, 18 * line);
    picture_->setAccessibleName(tr("The board that was read"));
    sentence_->setObjectName(QStringLiteral("readAs"));
    sentence_->setFont(scaledFont(font(), 1.15, true));
    sentence_->setMinimumWidth(20 * line);
    remarks_->setObjectName(QStringLiteral("remarks"));
    remarks_->setAlignment(Qt::AlignTop);
    describe(board_, tr("Board"), tr("The text holds several boards. Step through them."));
    board_->setPrefix(tr("Board "));
    board_->setMinimum(1);
    board_->setKeyboardTracking(false);
    buttons_->button(QDialogButtonBox::Ok)->setText(tr("Take this board"));

    auto* const grid = new QGridLayout(this);
    grid->setHorizontalSpacing(line);
    grid->addWidget(picture_, 0, 0, 5, 1);
    int place = 0;
    for (QWidget* each : QWidgetList{sentence_, remarks_, ways_, board_, buttons_})
        grid->addWidget(each, place++, 1);
    grid->setRowStretch(1, 1);

    // This may throw, so it comes when the widgets have an owner.
    try {
        reading_ = read({});
        offers_ = reading_->others;
        offers_.insert(offers_.begin(), {tr("As it stands").toStdString(), {}});
    } catch (const Ambiguity& doubt) {
        offers_ = doubt.offers();
    }
    for (const Offer& offer : offers_) ways_->addItem(qt(offer.label));
    ways_->setVisible(offers_.size() > 1);

    connect(ways_, &QComboBox::currentIndexChanged, this, &ReadingDialog::readAgain);
    connect(board_, &QSpinBox::valueChanged, this, &ReadingDialog::readAgain);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    reading_ ? showReading() : readAgain();
    buttons_->button(QDialogButtonBox::Ok)->setFocus();
}

std::optional<Scene> ReadingDialog::ask() {
    return exec() == Accepted && reading_ ? std::optional(reading_->scene) : std::nullopt;
}

Reading ReadingDialog::read(const ReadOptions& options) {
    Reading reading{Scene()};
    waitFor(isVisible() ? this : parentWidget(), tr("Reading…"), [&] {
        if (!looksLikeDocument(text_)) {
            reading = readingOf(text_, options);
        } else {
            reading.scene = readDocument(text_, reading.warnings).scene;
        }
    });
    return reading;
}

void ReadingDialog::readAgain() {
    ReadOptions options = offers_[static_cast<std::size_t>(ways_->currentIndex())].options;
    if (options.pick > 0) options.pick = static_cast<std::size_t>(board_->value());
    try {
        reading_ = read(options);
    } catch (const InputError& error) {
        reading_.reset();
        problem_ = sentence(error.what()) + u'.';
    }
    showReading();
}

void ReadingDialog::showReading() {
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(reading_.has_value());
    sentence_->setText(reading_ ? sentence(wordsForScene(reading_->scene)).left(400)
                                : tr("It cannot be read that way"));
    picture_->setPixmap(reading_ ? boardIcon(reading_->scene).pixmap(picture_->size(), devicePixelRatio())
                                 : QPixmap());
    if (!reading_) return remarks_->setText(problem_);

    // What follows a semicolon names an option of the command line, and here the list does that job.
    QStringList remarks;
    for (const std::string& each : reading_->warnings)
        remarks << sentence(each).section(
                       QRegularExpression(QStringLiteral("; (give |if they are|--legend)")), 0, 0) +
                       u'.';
    remarks_->setText(remarks.mid(0, 8).join(u'\n'));
    const QSignalBlocker quiet(board_);
    board_->setMaximum(static_cast<int>(std::min<std::size_t>(reading_->boards, 1'000'000'000)));
    board_->setSuffix(tr(" of %1").arg(number(static_cast<std::int64_t>(reading_->boards))));
    board_->setVisible(reading_->boards > 1);
}

}  // namespace queenlab
