#include "core/formats/refusal.h"
#include "tests/app/printed_pages.h"
#include "ui/print/recipe_book.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>

namespace tokisuji {
namespace {

class Recipes : public testing::Test {
protected:
    Outcome print(const QStringList& arguments) const
    {
        return run(CLI_PROGRAM, QStringList{"print"} + arguments, {},
                   {"XDG_DATA_HOME=" + folder.path()});
    }

    /// Returns the PDF. `words` are separated by spaces.
    QString issue(const QString& words)
    {
        QString pdf = folder.filePath(QString("week%1.pdf").arg(++weeks));
        const Outcome outcome =
            print(QStringList{"--output", pdf, "--seed", "1"} + words.split(u' '));
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        return pdf;
    }

    void store(const QString& name, const QByteArray& content) const
    {
        QDir(folder.path()).mkpath("tokisuji/recipes");
        writeFile(folder.filePath("tokisuji/recipes/" + name + ".json"), content);
    }

    QTemporaryDir folder;
    RecipeBook book{folder.filePath("tokisuji")};
    int weeks = 0;
};

TEST_F(Recipes, TheNextIssueHasNewPuzzlesLaterNumbersAndTheLastOnesAnswers)
{
    const PrintOptions four{.perPage = PerPage::Four};
    const QString first = issue(
        "--save-recipe club --section easy:3 --per-page 4 --title Club --answers next --keep");
    const QString second = issue("--recipe club --keep");
    const QStringList old = puzzlesOn(first, 1, four);
    ASSERT_EQ(old.size(), 3);
    EXPECT_EQ(pagesOf(first).size(), 1);
    EXPECT_THAT(allTextIn(first), Mentions("Answers: next issue"));
    // With the same seed, too.
    EXPECT_THAT(
        puzzlesOn(second, 1, four),
        testing::AllOf(testing::SizeIs(3), testing::Each(testing::Not(testing::AnyOfArray(old)))));
    EXPECT_THAT(pagesOf(second).at(0), testing::AllOf(Mentions("Club"), Mentions("Issue 2"),
                                                      Mentions("No. 4"), Mentions("No. 6")));
    EXPECT_EQ(pagesOf(second).size(), 2);
    EXPECT_THAT(pagesOf(second).at(1),
                testing::AllOf(Mentions("Answers to issue 1"), Mentions("No. 1")));
    EXPECT_EQ(answersOn(second, 2), cli({"solve"}, old.join(u'\n')).lines());
    const Library library(folder.filePath("tokisuji"));
    EXPECT_THAT(library.collections().all(),
                testing::Contains(testing::Field(&Collection::name, Mentions("Nos. 4–6"))));

    // A last issue settles both debts, and its choices are for itself alone.
    const QString last = issue("--recipe club --answers back --numbering restart");
    EXPECT_THAT(pagesOf(last).at(0), Mentions("No. 1"));
    EXPECT_THAT(allTextIn(last), testing::Not(Mentions("next issue")));
    EXPECT_EQ(answersOn(last, 2), cli({"solve"}, puzzlesOn(second, 1, four).join(u'\n')).lines());
    EXPECT_EQ(answersOn(last, 3), cli({"solve"}, puzzlesOn(last, 1, four).join(u'\n')).lines());
    EXPECT_EQ(book.load("club").options.answers, AnswerPlace::NextIssue);
    EXPECT_TRUE(book.load("club").past.unanswered.empty());
}

TEST_F(Recipes, AnIssueThatWasNotWrittenDoesNotCountAndSavingAgainKeepsThePast)
{
    issue("--save-recipe club --section beginner:2");
    EXPECT_EQ(print({"--recipe", "club", "--output", folder.filePath("no/such.pdf")}).status, 1);
    EXPECT_EQ(print({"--save-recipe", "club", "--section", "easy:1"}).status, 0);
    EXPECT_THAT(allTextIn(issue("--recipe club")),
                testing::AllOf(Mentions("Issue 2"), Mentions("No. 3 Easy")));
}

TEST_F(Recipes, ANameIsOnlyText)
{
    const QStringList names{"../Year 3/4", ".50%2F", "水曜日の会"};
    for (const QString& name : names) {
        EXPECT_EQ(print({"--save-recipe", name, "--section", "easy:1"}).status, 0);
    }
    EXPECT_THAT(print({"--list-recipes"}).lines(), testing::UnorderedElementsAreArray(names));
    EXPECT_EQ(QDir(folder.filePath("tokisuji")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList{"recipes"});
    for (const QString& name : {QString(), QString(61, u'x'), QString("a\nb")}) {
        EXPECT_THAT(print({"--save-recipe", name, "--section", "easy:1"}).errors,
                    Mentions("1 to 60"));
    }
    const Outcome unknown = print({"--recipe", "other", "--output", "-"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.errors, testing::AllOf(Mentions("“other”"), Mentions("水曜日の会")));
    EXPECT_THAT(print({"--save-recipe", "empty"}).errors, Mentions("needs a section"));
}

TEST_F(Recipes, EveryPartOfAnOrderIsKept)
{
    const Order order{.level = Level::Hard,
                      .required = Technique::XWing,
                      .without = {Technique::NakedTriple},
                      .symmetry = Symmetry::Mirror,
                      .givens = {22, 30},
                      .pattern = gridOf(pairGivens).filledCells()};
    const PrintOptions options{
        "<b>%1</b>", Paper::B5, PerPage::Six,       true, true, true, true, true,
        true,        true,      AnswerPlace::Apart, true};
    book.save("all", {{PlannedSection::worksheet({order, 7, std::chrono::seconds(90)}),
                       {"a file", std::vector{stateOf(pairGivens)}}},
                      options,
                      false,
                      false});
    const Recipe recipe = book.load("all");
    EXPECT_EQ(recipe.options, options);
    EXPECT_FALSE(recipe.rising || recipe.numbersGoOn);
    ASSERT_EQ(recipe.sections.size(), 1);
    EXPECT_TRUE(recipe.sections[0].isWorksheet);
    const auto& task = std::get<Workshop::Task>(recipe.sections[0].source);
    const auto partsOf = [](const Order& each) {
        return std::tie(each.level, each.required, each.without, each.symmetry, each.givens,
                        each.pattern, each.kind);
    };
    EXPECT_TRUE(partsOf(task.order) == partsOf(order));
    EXPECT_EQ(task.count, 7);
    EXPECT_EQ(task.timeLimit, std::chrono::seconds(90));
}

TEST_F(Recipes, TheFirstVersionStillGoesOn)
{
    store("old", contentOf(fixturePath("recipe-v1.json")));
    const Recipe recipe = book.load("old");
    const QString pdf = issue("--recipe old");
    EXPECT_THAT(allTextIn(pdf),
                testing::AllOf(Mentions("Sunday Club"), Mentions("Issue 2"), Mentions("No. 5"),
                               Mentions("6×6 diagonal"), Mentions("Answers to issue 1"),
                               Mentions("Figure 4-1: Pointing")));
    // Its first issue had this seed, so these would come again if they were not recognised.
    const std::vector<BackIssues::Unanswered> now = book.load("old").past.unanswered;
    ASSERT_EQ(now.size(), 4);
    for (const BackIssues::Unanswered& puzzle : now) {
        EXPECT_EQ(std::ranges::count(recipe.past.unanswered, puzzle.state,
                                     &BackIssues::Unanswered::state),
                  0);
    }
}

TEST_F(Recipes, ADamagedFileIsRefusedByNameAndLeftAlone)
{
    const QByteArray good = contentOf(fixturePath("recipe-v1.json"));
    const auto with = [&](const char* before, const char* after) {
        return QByteArray(good).replace(before, after);
    };
    for (const auto& [content, cause] : std::vector<std::pair<QByteArray, const char*>>{
             {good.left(100), "is not JSON"},
             {"[]", "“format”"},
             {with(R"("version": 1)", R"("version": 2)"), "newer Tokisuji"},
             {with(R"("count": 2)", R"("count": 10001)"),
              "“count” must be a whole number from 1 to 10000"},
             {with(R"("per-page": 4)", R"("per-page": 3)"), "“per-page”"},
             {with(R"("diagonal")", R"("wavy")"), "“variants”"},
             {with(":0000:x:", ":0000:x:1"), "“puzzle”"},
             {good + QByteArray(16 << 20, ' '), "16 MiB"}}) {
        store("bad", content);
        try {
            book.save("bad", {{PlannedSection::ofNew({})}});
            ADD_FAILURE() << cause;
        } catch (const Refusal& refusal) {
            EXPECT_THAT(refusal.fault().cause,
                        testing::AllOf(Mentions(cause), Mentions("bad.json")));
        }
        EXPECT_TRUE(contentOf(folder.filePath("tokisuji/recipes/bad.json")) == content);
    }
}

using RecipesInWindow = Window;

TEST_F(RecipesInWindow, OneClickAfterARestartMakesTheNextIssue)
{
    const auto nextIssues = [this] {
        auto& menu = ui->find<QMenu>("nextIssue");
        emit qobject_cast<QMenu*>(menu.parent())->aboutToShow();
        return menu.menuAction()->isVisible() ? menu.actions() : QList<QAction*>();
    };
    EXPECT_TRUE(nextIssues().isEmpty());
    const QString first = folder.filePath("first.pdf");
    const auto compose = [](QWidget& dialog) {
        EXPECT_FALSE(Driver::findIn<QComboBox>(dialog, "recipes").isVisible());
        press("Tab Tab Tab 3 Alt+G 4 Alt+A End");
        picking("addNew")(dialog);
        Driver::findIn<QLineEdit>(dialog, "title").setText("Club");
        EXPECT_FALSE(Driver::findIn<QPushButton>(dialog, "savePdf").isEnabled());
        picking("saveRecipe")(dialog);
        clickSavePdf(dialog);
    };
    answering([] { press("Ctrl+P"); }, {compose, [](QWidget&) { press("Return"); }, naming(first)});
    restart();

    ASSERT_EQ(nextIssues().size(), 1);
    EXPECT_EQ(nextIssues()[0]->text(), "Club");
    const QString second = folder.filePath("second.pdf");
    const auto rename = [&](QWidget& dialog) {
        EXPECT_EQ(Driver::findIn<QLineEdit>(dialog, "fileNameEdit").text(), "Club-2.pdf");
        naming(second)(dialog);
    };
    answering([&] { nextIssues()[0]->trigger(); }, {clickSavePdf, rename});
    const QStringList old = puzzlesOn(first, 1, {.perPage = PerPage::Four});
    ASSERT_EQ(old.size(), 3);
    EXPECT_THAT(pagesOf(second).at(0),
                testing::AllOf(Mentions("Club"), Mentions("Issue 2"), Mentions("No. 6")));
    EXPECT_EQ(answersOn(second, 2), cli({"solve"}, old.join(u'\n')).lines());

    answering([&] { nextIssues()[0]->trigger(); }, {picking("deleteRecipe"), picking("confirm")});
    EXPECT_TRUE(nextIssues().isEmpty());
}

TEST_F(RecipesInWindow, TheLastChoicesSurviveARestart)
{
    answering([] { press("Ctrl+P"); }, {[](QWidget& dialog) {
                  press("Tab Tab Tab 3 Alt+R Down");
                  picking("addNew")(dialog);
                  Driver::findIn<QCheckBox>(dialog, "cover").setChecked(true);
                  Driver::findIn<QLineEdit>(dialog, "title").setText("Club");
              }});
    restart();
    const QString pdf = folder.filePath("again.pdf");
    const auto again = [](QWidget& dialog) {
        Driver::findIn<QAction>(dialog, "asLastTime").trigger();
        clickSavePdf(dialog);
    };
    answering([] { press("Ctrl+P"); }, {again, naming(pdf)});
    EXPECT_THAT(run("pdfinfo", {pdf}).output, Mentions("420 x 595"));
    EXPECT_THAT(allTextIn(pdf), testing::AllOf(Mentions("Club"), Mentions("Nos. 1-3")));
}

} // namespace
} // namespace tokisuji
