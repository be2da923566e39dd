/// `mark`: a row for each student and task.
#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/table_printer.h"
#include "app/options/request.h"
#include "core/io/programs/marking.h"

namespace queenlab::cli {

ExitStatus mark(const Options& options) {
    const StoredDocument document = loadScene(options);
    const std::string folder = options.folder.value_or("");
    const Marking marking{document.scene, document.assignment, studentsIn(folder, document.assignment),
                          options.runsPrograms};
    within(options.file.value_or(""), [&] { checkTasks(marking); });
    if (marking.students.size() == 1)
        tell("marking one student, " + marking.students.front().name +
             "; for a class, the folder must hold only subfolders");
    const int threads = requestedThreads(options);

    Budget budget({}, interrupted());
    TablePrinter table(gradeHeadings(), options.format);
    const auto work = [&] {
        markAll(marking, threads, budget, [&](const Grade& grade) {
            table.add(gradeRow(marking, grade));
            table.flush();
        });
    };
    try {
        isTerminal(stdout) ? work() : withProgress(budget, work);
    } catch (const CutShort& stop) {
        table.finish();
        tell(std::string("the marking is not complete, since ") + stop.what());
        return ExitStatus::NoSolution;
    }
    table.finish();
    return ExitStatus::Answered;
}

}  // namespace queenlab::cli
