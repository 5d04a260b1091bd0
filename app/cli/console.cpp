#include "app/cli/console.h"

#include "app/cli/arguments.h"

#include <cerrno>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tokisuji {
namespace {

bool writeTo(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.constData(), bytes.size(), 1, stream) == 1;
}

} // namespace

Console::Console()
{
    sinceProgress_.start();
}

void Console::print(const QString& text)
{
    if (isatty(fileno(stdout)) != 0) {
        clearProgress();
    }
    if (!writeTo(stdout, text + u'\n')) {
        writeError_ = qt_error_string(errno);
    }
}

void Console::fail(const QString& cause)
{
    failed_ = true;
    clearProgress();
    writeTo(stderr, cause + u'\n');
}

void Console::showProgress(qint64 puzzlesDone)
{
    constexpr int intervalMs = 400;
    if (sinceProgress_.hasExpired(intervalMs) && isatty(fileno(stderr)) != 0) {
        sinceProgress_.restart();
        clearProgress();
        progressShown_ = writeTo(stderr, Cli::tr("Puzzles done: %1").arg(puzzlesDone));
    }
}

void Console::clearProgress()
{
    if (std::exchange(progressShown_, false)) {
        writeTo(stderr, QStringLiteral("\r\x1b[K"));
    }
}

ExitStatus Console::finish()
{
    clearProgress();
    if (std::fflush(stdout) != 0) {
        writeError_ = qt_error_string(errno);
    }
    if (isBroken()) {
        fail(Cli::tr("Cannot write the output: %1").arg(writeError_));
    }
    return failed_ ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace tokisuji
