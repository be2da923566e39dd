/// Works out every number and square that the built-in lessons' answers name.
#pragma once

#include <QStringList>
#include <map>

#include "core/io/slide.h"

namespace queenlab::test {

/// By slide, from 1: the figures of its answer in their order, with spaces between.
using LessonFigures = std::map<int, QString>;

/// `lesson` is the number that its file's name begins with.
LessonFigures figuresOfLesson(int lesson, const std::vector<Slide>& deck);

}  // namespace queenlab::test
