#include "cli/chips/commands.h"
#include "cli/falling/commands.h"
#include "cli/falling/fumen_commands.h"
#include "cli/gomoku/commands.h"
#include "cli/sliding/commands.h"
#include "cli/tictactoe/commands.h"
#include "files/core/language.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace baibian::cli {
namespace {

struct ProgramText {
    Q_DECLARE_TR_FUNCTIONS(ProgramText)
};

QString overview(const QList<Command>& commands)
{
    QStringList lines{
        ProgramText::tr("Usage: baibian-cli GAME COMMAND [options]"),
        ProgramText::tr("Checks and solves Baibian’s puzzles. Every command has --help."),
        {}};
    for (const Command& command : commands) {
        const QString call = QStringList{command.game, command.name, command.operand}.join(' ');
        lines.append("  " + call.leftJustified(22) + command.summary);
    }
    return lines.join('\n');
}

ExitStatus run(const QStringList& arguments, Console& console)
{
    const QList<Command> commands = chipsCommands() + slidingCommands() + tictactoeCommands()
                                    + fallingCommands() + fumenCommands() + gomokuCommands();
    for (const Command& command : commands) {
        if (arguments.mid(0, 2) == QStringList{command.game, command.name})
            return command.execute(arguments.mid(2), console);
    }
    if (arguments == QStringList("--version")) {
        console.print("baibian-cli " BAIBIAN_VERSION);
        return ExitStatus::Success;
    }
    if (arguments.contains("--help") || arguments.contains("-h")) {
        console.print(overview(commands));
        return ExitStatus::Success;
    }
    if (!arguments.isEmpty()) {
        console.printError(printable(ProgramText::tr("baibian-cli: there is no command “%1”.")
                                         .arg(arguments.mid(0, 2).join(' '))));
    }
    console.printError(overview(commands));
    return ExitStatus::Unusable;
}

} // namespace
} // namespace baibian::cli

int main(int argc, char* argv[])
{
    using namespace baibian::cli;

    // Only a worksheet needs fonts, so only it gets a QGuiApplication, which runs without a
    // display.
    std::unique_ptr<QCoreApplication> application;
    if (argc > 2 && qstrcmp(argv[2], "worksheet") == 0) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt's warning about a missing desktop session is silenced, to keep standard error for
        // messages about the levels.
        QLoggingCategory::setFilterRules("default.warning=false");
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    baibian::installTranslations();
    Console console;
    try {
        const ExitStatus status = run(QCoreApplication::arguments().mid(1), console);
        if (!console.finish())
            throw UsageError{ProgramText::tr("the output could not be written.")};
        return static_cast<int>(status);
    } catch (const UsageError& error) {
        console.printError(printable("baibian-cli: " + error.message));
        return static_cast<int>(ExitStatus::Unusable);
    }
}
