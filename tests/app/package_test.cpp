#include "tests/app/process.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace tokisuji {
namespace {

QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

TEST(Package, InstallsProgramsThatRunAndDesktopFilesThatValidate)
{
    const QTemporaryDir prefix;
    const QString build = QFileInfo(CLI_PROGRAM).dir().filePath("..");
    ASSERT_EQ(run("cmake", {"--install", build, "--prefix", prefix.path()}).status, 0);
    for (const char* program : {"bin/tokisuji", "bin/tokisuji-cli"}) {
        EXPECT_THAT(run(prefix.filePath(program), {"--lang", "ja", "--help"}).output,
                    Mentions("ます"));
    }
    const QString pdf = prefix.filePath("one.pdf");
    run(prefix.filePath("bin/tokisuji-cli"), {"print", "--output", pdf, pairGivens});
    EXPECT_THAT(run(prefix.filePath("bin/tokisuji-cli"), {"scan", pdf}).output,
                Mentions(pairGivens));
    const auto shared = [&](const QString& pattern) {
        return prefix.filePath("share/" + pattern.arg("org.tokisuji.Tokisuji"));
    };
    const Outcome entry = run("desktop-file-validate", {shared("applications/%1.desktop")});
    EXPECT_EQ(entry.status, 0);
    EXPECT_EQ(entry.output, "");
    const Outcome data =
        run("appstreamcli", {"validate", "--no-net", shared("metainfo/%1.metainfo.xml")});
    EXPECT_EQ(data.status, 0) << data.output;
    EXPECT_TRUE(QFile::exists(shared("icons/hicolor/scalable/apps/%1.svg")));
    for (const int size : {16, 48, 256}) {
        const QImage icon(shared(QString("icons/hicolor/%1x%1/apps/").arg(size) + "%1.png"));
        ASSERT_EQ(icon.size(), QSize(size, size));
        EXPECT_EQ(icon.pixelColor(0, 0).alpha(), 0);
        EXPECT_EQ(icon.pixelColor(size / 2, size / 2).alpha(), 255);
    }
    EXPECT_THAT(run("zcat", {prefix.filePath("share/man/ja/man1/tokisuji.1.gz")}).output,
                Mentions("ナンプレ"));
    EXPECT_TRUE(contentOf(shared("mime/packages/%1.xml")).contains("*.tokisuji"));
}

TEST(Package, TheManualPagesNameEveryCommandAndOption)
{
    const QStringList commands =
        capturesIn(run(CLI_PROGRAM, {"--lang", "en", "--help"}).output, R"(\n  (\w+) )");
    EXPECT_GE(commands.size(), 9);
    for (const QString& command : commands) {
        const QStringList options = capturesIn(
            run(CLI_PROGRAM, {command, "--lang", "en", "--help"}).output, R"(\n  (--[\w-]+))");
        for (const char* folder : {"/resources/man/", "/resources/man/ja/"}) {
            const QString page =
                contentOf(SOURCE_DIR + QString(folder) + "tokisuji-cli.1").replace("\\-", "-");
            const QString entry = page.section("\\fB" + command + "\\fR", 1).section(".TP", 0, 0);
            EXPECT_NE(entry, "") << command;
            for (const QString& option : options) {
                EXPECT_TRUE(entry.contains(option) ||
                            QStringList({"--lang", "--json", "--jobs"}).contains(option))
                    << folder << command << ' ' << option;
            }
        }
    }
}

TEST(Package, TheManualPagesNameEveryVariant)
{
    const QString help = cli({"generate", "--lang", "en", "--help"}).output;
    const QStringList variants =
        capturesIn(help.section("More rules, from:", 1).section(u'.', 0, 0), R"(([\w-]+))");
    EXPECT_THAT(variants, testing::Contains("killer"));
    for (const char* page : {"/resources/man/tokisuji-cli.1", "/resources/man/ja/tokisuji-cli.1",
                             "/docs/command-line.md"}) {
        const QString text = contentOf(SOURCE_DIR + QString(page)).replace("\\-", "-");
        for (const QString& variant : variants) {
            EXPECT_TRUE(text.contains(variant)) << page << ' ' << variant;
        }
    }
}

TEST(Package, TheChangelogBeginsWithThisVersion)
{
    const QString version = cli({"--version"}).output.trimmed().section(u' ', 1);
    EXPECT_THAT(contentOf(SOURCE_DIR "/resources/debian/changelog").toStdString(),
                testing::StartsWith("tokisuji (" + version.toStdString() + ")"));
}

} // namespace
} // namespace tokisuji
