/// The built-in lessons, by topic.
#pragma once

#include <QString>
#include <vector>

namespace queenlab {

struct Lesson {
    QString path;
    std::size_t cover;  ///< The slide that stands for it in the gallery, from 0.
};

struct LessonTopic {
    QString name;
    std::vector<Lesson> lessons;
};

std::vector<LessonTopic> lessonTopics();

/// The heading of a built-in document's notes.
QString titleOfBuiltIn(const QString& path);

}  // namespace queenlab
