/// What the panels of one window work on.
#pragma once

#include "ui/board/board_editor.h"
#include "ui/session/archive_keeper.h"
#include "ui/session/inquiry.h"
#include "ui/session/lecture.h"

namespace queenlab {

struct SessionParts {
    Document* document;
    RunController* run;
    Lecture* lecture;
    BoardEditor* editor;
    Inquiry* inquiry;
    ArchiveKeeper* archive;
};

}  // namespace queenlab
