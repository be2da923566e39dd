#include "core/io/programs/marking.h"

#include <QDir>
#include <mutex>

#include "core/io/programs/program_strategy.h"
#include "core/lab/statistics.h"
#include "core/model/words.h"
#include "core/strategies/catalogue.h"

namespace queenlab {
namespace {

/// In another letter case if need be. Empty if there is none.
QString handedIn(const QString& folder, const HomeworkTask& task) {
    const QDir place(folder);
    const QString name = QString::fromStdString(task.file);
    const QStringList files = place.entryList(QDir::Files | QDir::System | QDir::Hidden);
    const auto alike = std::ranges::find_if(
        files, [&name](const QString& file) { return file.compare(name, Qt::CaseInsensitive) == 0; });
    if (alike == files.end()) return {};
    return place.filePath(files.contains(name) ? name : *alike);
}

class TaskMarker {
public:
    TaskMarker(const HomeworkTask& task, Experiment experiment, Budget& budget)
        : task_(&task), experiment_(std::move(experiment)), budget_(&budget) {}

    void mark(Grade& grade) {
        const std::int64_t runs = experiment_.runCount();
        const auto needed =
            static_cast<std::int64_t>(std::ceil((task_->solved * static_cast<double>(runs)) - 1e-9));
        // It stops once the share is out of reach, so an endless program uses up few time limits.
        for (std::int64_t run = 0; run < runs && unsolved() <= runs - needed; ++run) play(run);

        const double median = sample_.spread(Measure::Evaluations).median.value;
        std::int64_t example = 0;
        if (unsolved() > runs - needed) {
            example = firstUnsolved_;
            grade.reason =
                fmt::format("{} of {} must be solved, but {} of the first {} {} not; {}: {}", grouped(needed),
                            counted(runs, "run"), grouped(unsolved()), grouped(sample_.runs()),
                            unsolved() == 1 ? "was" : "were", placeOf(example), whyUnsolved_);
        } else if (task_->evaluations && median > *task_->evaluations) {
            example = dearest_.second;
            grade.reason = fmt::format("the median of {} evaluations is over {}; {} took {}", median,
                                       *task_->evaluations, placeOf(example), dearest_.first);
        } else {
            grade.passed = true;
            grade.reason = fmt::format("solved {} of {}, with a median of {} evaluations",
                                       grouped(runs - unsolved()), counted(runs, "run"), median);
        }
        grade.example = {experiment_.sceneAt(cellOf(example).size), experiment_.setupOf(example)};
    }

private:
    std::int64_t unsolved() const { return sample_.runs() - sample_.count(Outcome::Solved); }
    const Cell& cellOf(std::int64_t run) const { return experiment_.cells()[experiment_.cellOf(run)]; }
    std::string placeOf(std::int64_t run) const {
        return fmt::format("size {}, seed {}", cellOf(run).sizeText(), experiment_.seedOf(run));
    }

    void play(std::int64_t number) {
        Run run(experiment_.sceneAt(cellOf(number).size), experiment_.setupOf(number));
        for (; !run.ending(); budget_->spend())
            run.advance(allSteps, Clock::now() + std::chrono::milliseconds(20));
        const Ending ending = run.ending().value_or(Ending{});
        const std::int64_t evaluations = run.counters()[Counter::Evaluations];
        if (ending.outcome != Outcome::Solved && unsolved() == 0) {
            firstUnsolved_ = number;
            whyUnsolved_ = fmt::format("{}: {}", nameOf(ending.outcome), ending.reason);
        }
        if (evaluations > dearest_.first) dearest_ = {evaluations, number};
        Trial trial{number, ending.outcome};
        trial.effort[indexOf(Measure::Evaluations)] = evaluations;
        sample_.add(trial);
    }

    const HomeworkTask* task_;
    Experiment experiment_;
    Budget* budget_;
    Sample sample_;
    std::int64_t firstUnsolved_ = 0;
    std::string whyUnsolved_;
    std::pair<std::int64_t, std::int64_t> dearest_;  ///< The most evaluations, and their run.
};

Grade gradeOf(const Marking& marking, std::size_t student, std::size_t number, Budget& budget) {
    const HomeworkTask& task = marking.tasks[number];
    const QString path = handedIn(QString::fromStdString(marking.students[student].folder), task);
    Grade grade{student, number};
    try {
        if (path.isEmpty()) throw InputError("{} is missing", task.file);
        if (QFileInfo(path).isSymLink())
            throw InputError("{} is a link, and not the program itself", task.file);
        if (languageOf(task.file) != Program::Language::Lua && !marking.runsPrograms)
            throw InputError("{} was not run: it is not sandboxed, so it needs --run-programs", task.file);
        const Method method =
            Method::of(strategyOf(readProgram(path.toStdString(), Program::Origin::Marking)));
        TaskMarker(task, experimentFor(task, marking.scene, method), budget).mark(grade);
    } catch (const InputError& error) {
        grade.reason = error.what();
        if (const std::string place = path.toStdString(); !place.empty() && grade.reason.starts_with(place))
            grade.reason.replace(0, place.size(), task.file);
    }
    return grade;
}

}  // namespace

std::vector<Student> studentsIn(const std::string& folder, const std::vector<HomeworkTask>& tasks) {
    const QDir place(QString::fromStdString(folder));
    if (!place.exists() || !place.isReadable())
        throw InputError("{}: this is not a folder that can be read", folder);
    std::vector<Student> students;
    for (const QFileInfo& each : place.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (each.fileName() != u"__MACOSX" && each.fileName() != u"__pycache__")
            students.push_back({each.fileName().toStdString(), each.absoluteFilePath().toStdString()});
    }
    const auto isHere = [&place](const HomeworkTask& task) {
        return !handedIn(place.path(), task).isEmpty();
    };
    if (!students.empty() && std::ranges::none_of(tasks, isHere)) return students;
    return {{QDir(place.canonicalPath()).dirName().toStdString(), place.absolutePath().toStdString()}};
}

void checkTasks(const Marking& marking) {
    if (marking.tasks.empty()) throw InputError("this document has no \"assignment\"");
    for (const HomeworkTask& task : marking.tasks)
        within("task " + inQuotes(task.name),
               [&] { experimentFor(task, marking.scene, defaultMethod(marking.scene)); });
}

void markAll(const Marking& marking, int threads, Budget& budget,
             const std::function<void(const Grade&)>& deliver) {
    std::mutex mutex;
    std::map<std::size_t, Grade> waiting;
    std::size_t delivered = 0;
    shareTasks(marking.students.size() * marking.tasks.size(), threads, budget, [&] {
        return [&](std::size_t place) {
            Grade grade =
                gradeOf(marking, place / marking.tasks.size(), place % marking.tasks.size(), budget);
            const std::scoped_lock lock(mutex);
            waiting.emplace(place, std::move(grade));
            for (; waiting.contains(delivered); ++delivered) deliver(waiting.extract(delivered).mapped());
        };
    });
}

const TableRow& gradeHeadings() {
    static const TableRow headings{{"student"}, {"task"}, {"marks"}, {"out_of"}, {"reason"}};
    return headings;
}

TableRow gradeRow(const Marking& marking, const Grade& grade) {
    const HomeworkTask& task = marking.tasks[grade.task];
    return {{marking.students[grade.student].name},
            {task.name},
            {fmt::format("{}", grade.passed ? task.marks : 0), true},
            {fmt::format("{}", task.marks), true},
            {grade.reason}};
}

}  // namespace queenlab
