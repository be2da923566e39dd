/// The lessons to choose from, by topic, each with a picture.
#pragma once

#include <QDialog>

#include "ui/session/job.h"

namespace queenlab {

class LessonGallery : public QDialog {
    Q_OBJECT

public:
    explicit LessonGallery(QWidget* parent);
    ~LessonGallery() override;
    Q_DISABLE_COPY_MOVE(LessonGallery)

    /// The path of the lesson, once the dialog is accepted.
    const QString& chosen() const { return chosen_; }

private:
    QString chosen_;
    std::vector<std::shared_ptr<Job>> covers_;
    JobQueue jobs_;
};

}  // namespace queenlab
