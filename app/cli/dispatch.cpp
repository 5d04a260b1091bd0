#include "app/cli/dispatch.h"

#include "core/import/source.h"
#include "ui/text/language.h"

#include <algorithm>

namespace tokisuji {
namespace {

QString overview(const std::vector<Command>& commands)
{
    constexpr int nameWidth = 12;
    QStringList lines{Cli::tr("Usage: tokisuji-cli COMMAND [options] [FILE | PUZZLE | -]..."), {}};
    for (const Command& command : commands) {
        lines << "  " + command.name.leftJustified(nameWidth) + command.summary;
    }
    lines << QString() << Cli::tr("“tokisuji-cli COMMAND --help” lists a command's options.");
    return lines.join(u'\n');
}

void runCommand(const Command& command, const QStringList& words, Console& console)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({"lang", Cli::tr("en or ja (default: the system's language)."), "LANG"});
    parser.addOption(QCommandLineOption({"h", "help"}, Cli::tr("Show this help.")));
    if (command.input == Command::Input::Puzzles) {
        parser.addPositionalArgument("FILE | PUZZLE | -",
                                     Cli::tr("What to read (default: standard input)."));
    }
    if (!parser.parse(QStringList{command.name} + words)) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet("help")) {
        // Qt's first line knows nothing of commands.
        QString inputs = command.operand.isEmpty() ? "" : u' ' + command.operand.toUpper();
        inputs += command.input == Command::Input::Puzzles ? " [FILE | PUZZLE | -]..." : "";
        console.print(Cli::tr("Usage: tokisuji-cli %1 [options]%2").arg(command.name, inputs));
        console.print(parser.helpText().section(u'\n', 1).trimmed());
        return;
    }
    if (!command.operand.isEmpty() && !parser.isSet(command.operand) &&
        !parser.positionalArguments().isEmpty()) {
        const QString value = parser.positionalArguments().constFirst();
        QStringList named = words;
        named.removeOne(value);
        parser.parse(QStringList{command.name, "--" + command.operand, value} + named);
    }
    if (command.input == Command::Input::None && !parser.positionalArguments().isEmpty()) {
        throw UsageError(Cli::tr("%1 reads no input, but was given “%2”.")
                             .arg(command.name, parser.positionalArguments().constFirst()));
    }
    command.run(Arguments(parser), console);
}

void runInvocation(const Invocation& invocation, CommandList list, Console& console)
{
    const std::optional<Language> language = languageWithCode(invocation.languageCode);
    setLanguage(language.value_or(systemLanguage()));
    if (!language && !invocation.languageCode.isNull()) {
        throw UsageError(Cli::tr("--lang takes en or ja, not “%1”.").arg(invocation.languageCode));
    }
    const std::vector<Command> commands = list();
    const auto command = std::ranges::find(commands, invocation.command, &Command::name);
    if (command != commands.end()) {
        runCommand(*command, invocation.rest, console);
    } else if (!invocation.command.isEmpty()) {
        throw UsageError(Cli::tr("There is no command “%1”.").arg(invocation.command) + u'\n' +
                         overview(commands));
    } else if (invocation.rest.contains(u"--help") || invocation.rest.contains(u"-h")) {
        console.print(overview(commands));
    } else if (invocation.rest.contains(u"--version")) {
        console.print(QStringLiteral("tokisuji-cli " TOKISUJI_VERSION));
    } else {
        throw UsageError(Cli::tr("No command was given.") + u'\n' + overview(commands));
    }
}

} // namespace

Invocation::Invocation(ProgramArguments arguments)
{
    for (const char* word : arguments.subspan(1)) {
        rest << nameFromBytes(word);
    }
    for (qsizetype i = 0; i < rest.size() && rest[i] != u"--"; ++i) {
        if (rest[i] == u"--lang") {
            languageCode = rest.value(++i);
        } else if (rest[i].startsWith(u"--lang=")) {
            languageCode = rest[i].section(u'=', 1);
        } else if (command.isEmpty() && !rest[i].startsWith(u'-')) {
            command = rest.takeAt(i--);
        }
    }
}

ExitStatus dispatch(const Invocation& invocation, CommandList list)
{
    Console console;
    try {
        runInvocation(invocation, list, console);
    } catch (const UsageError& error) {
        console.fail("tokisuji-cli: " + QString::fromUtf8(error.what()));
        return ExitStatus::WrongUsage;
    }
    return console.finish();
}

} // namespace tokisuji
