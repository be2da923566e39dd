/// Shows what a text has been read as, and the other ways to read it, before it replaces anything.
#pragma once

#include <QDialog>

#include "core/io/positions/position_reader.h"

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QSpinBox;

namespace queenlab {

class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError if there is no way at all to read it.
    ReadingDialog(std::string text, QWidget* parent);

    /// Nothing unless the user takes one.
    std::optional<Scene> ask();

private:
    Reading read(const ReadOptions& options);
    void readAgain();
    void showReading();

    std::string text_;
    std::vector<Offer> offers_;
    std::optional<Reading> reading_;
    QString problem_;
    QLabel* picture_;
    QLabel* sentence_;
    QLabel* remarks_;
    QComboBox* ways_;
    QSpinBox* board_;
    QDialogButtonBox* buttons_;
};

}  // namespace queenlab
