#include "ui/learn/lesson_list.h"

#include "ui/session/course.h"
#include "ui/text/names.h"

#include <algorithm>

namespace tokisuji {

LessonList::LessonList(Study& study, const Learner& learner, const Theme& theme, QObject* parent)
    : QStandardItemModel(parent), learner_(learner), theme_(theme), study_(study)
{
    const std::vector<Technique> suggestions = learner.suggestions();
    if (!suggestions.empty()) {
        addHeading(tr("Suggested practice"));
    }
    for (const Technique technique : suggestions) {
        add({&lessonOn(technique), technique}, nameOf(technique));
    }
    addHeading(tr("Test yourself"));
    add({.round = Study::Round::Placement}, tr("Placement: skip what you know"));
    add({.round = Study::Round::Mixed}, tr("Mixed round"));
    addChapters(false);
    addHeading(tr("Beyond the course"));
    for (const Lesson& lesson : syllabus()) {
        if (chapterWithId(lesson.id) == nullptr) {
            add({&lesson});
        }
    }
    addChapters(true);
    showProgress();
    connect(&learner, &Learner::changed, this, &LessonList::showProgress);
}

void LessonList::add(const Entry& entry, const QString& words)
{
    entries_.push_back(entry);
    appendRow(new QStandardItem(words));
}

void LessonList::addChapters(bool sidePaths)
{
    std::optional<Unit> unit;
    for (const Chapter& chapter : chapters()) {
        if (isSidePath(chapter.unit) == sidePaths) {
            if (std::exchange(unit, chapter.unit) != chapter.unit) {
                addHeading(titleOf(chapter.unit));
            }
            add({chapter.lesson});
        }
    }
}

void LessonList::addHeading(const QString& words)
{
    auto* item = new QStandardItem(words);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(typeface(12, QFont::Bold));
    item->setForeground(theme_.faint);
    item->setTextAlignment(Qt::AlignBottom);
    item->setSizeHint({1, rowCount() == 0 ? 24 : 34});
    entries_.emplace_back();
    appendRow(item);
}

void LessonList::showProgress()
{
    const CourseRecord course = learner_.course();
    const Chapter* current = course.current();
    for (int row = 0; row < rowCount(); ++row) {
        const Entry& entry = entries_[row];
        if (entry.lesson == nullptr || entry.suggested) {
            continue;
        }
        QString words = titleOf(*entry.lesson);
        const Chapter* chapter = chapterWithId(entry.lesson->id);
        if (chapter != nullptr && chapter == current) {
            words.prepend("▶ ");
        } else if (chapter != nullptr && course.stageOf(*chapter) == CourseRecord::Stage::Done) {
            const ChapterRecord record = course.at(*chapter);
            words = record.skipped && !record.solved ? tr("%1 (skipped)").arg(words) : words + " ✓";
        } else if (chapter != nullptr && course.stageOf(*chapter) != CourseRecord::Stage::Lesson) {
            words = tr("%1 (begun)").arg(words);
        }
        item(row)->setText(words);
    }
}

int LessonList::currentRow() const
{
    const Study::Round round = study_.round();
    const Entry& opened = entries_[opened_];
    if (round == Study::Round::None && opened.lesson == &study_.lesson() &&
        opened.suggested == study_.technique()) {
        return opened_;
    }
    const auto entry = std::ranges::find_if(entries_, [&](const Entry& each) {
        return round == Study::Round::None ? each.lesson == &study_.lesson() && !each.suggested
                                           : each.round == round;
    });
    return static_cast<int>(entry - entries_.begin());
}

void LessonList::openRow(int row)
{
    if (row < 0 || row == currentRow()) {
        return;
    }
    opened_ = row;
    const auto& [lesson, suggested, round] = entries_[row];
    if (round != Study::Round::None) {
        study_.begin(round);
    } else if (suggested) {
        study_.practiseAside(*suggested);
    } else if (lesson != nullptr) {
        study_.open(*lesson, lesson->techniques.front());
    }
}

} // namespace tokisuji
