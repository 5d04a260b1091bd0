#include "tests/ui/killed_game.h"
#include "tests/ui/window_fixture.h"

#include <QProcess>
#include <QThread>

#include <iostream>

namespace tokisuji {
namespace {

Digit digitOfMove(int number)
{
    return Digit::fromIndex(number * 7 % classicSide);
}

using Killed = Window;

TEST_F(Killed, NeverLosesMoreThanTheMoveInFlight)
{
    ui.reset();
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        QProcess child;
        child.start(QCoreApplication::applicationFilePath(), {playUntilKilledFlag, folder.path()});
        ASSERT_TRUE(child.waitForReadyRead(60000)) << child.readAllStandardError().toStdString();
        QThread::usleep(random.below(40000));
        child.kill();
        ASSERT_TRUE(child.waitForFinished());
        ASSERT_EQ(child.exitStatus(), QProcess::CrashExit);
        const int shown = child.readAllStandardOutput().trimmed().split('\n').last().toInt();

        // A copy is inspected, so that it is the next child that recovers from the kill.
        const QTemporaryDir copy;
        for (const char* name : {"library.sqlite", "library.sqlite-wal"}) {
            QFile::copy(folder.filePath("data/") + name, copy.filePath(name));
        }
        const Library library(copy.path());
        ASSERT_EQ(library.openingNotice(), "");
        const std::vector<GameId> ids = library.games().ids();
        ASSERT_EQ(ids.size(), 1) << "the child resumed the same game";
        const History history = library.games().open(ids[0]).saved.game.history();
        ASSERT_THAT(history.cursor, testing::AnyOf(shown, shown + 1));
        for (int i = 0; i < history.cursor; ++i) {
            ASSERT_TRUE(history.moves[i] == Move(ToggleMark{cellsNamed("r1c3"), digitOfMove(i)}));
        }
    }
}

} // namespace

int playUntilKilled(const QString& folder)
{
    constexpr int untilItGivesUp = 100000;
    Driver ui(folder);
    ui.goTo("r1c3");
    const History& history = ui.player.session().game().history();
    while (history.cursor < untilItGivesUp) {
        Driver::press("Ctrl+" + QString::number(digitOfMove(history.cursor).value()));
        std::cout << std::to_string(history.cursor) + '\n' << std::flush;
    }
    return 1;
}

} // namespace tokisuji
