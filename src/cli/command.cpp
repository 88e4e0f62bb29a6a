#include "cli/command.h"

#include "files/core/input.h"

#include <QFile>
#include <QRandomGenerator>
#include <QThreadPool>

namespace baibian::cli {

std::optional<int> CommandArguments::count(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    const int number = m_parser.value(option).toInt();
    if (number < 1) {
        throw UsageError{tr("--%1 needs a whole number from 1 up, not “%2”.")
                             .arg(option, m_parser.value(option))};
    }
    return number;
}

quint64 CommandArguments::seed() const
{
    if (!has("seed"))
        return QRandomGenerator::global()->generate64();
    bool isNumber = false;
    const quint64 number = text("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError{tr("--seed needs a whole number from 0 up, not “%1”.").arg(text("seed"))};
    return number;
}

Result<QString, InputError> CommandArguments::operandText(int index) const
{
    return operand(index) == "-" ? standardInput() : readTextFile(operand(index));
}

Result<QString, InputError> CommandArguments::standardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return InputError{input.errorString()};
    return readText(input);
}

ExitStatus Command::execute(const QStringList& arguments, Console& console) const
{
    QCommandLineParser parser;
    parser.setApplicationDescription(summary);
    if (!operand.isEmpty())
        parser.addPositionalArgument(operand, operandHelp);
    parser.addOptions(options);
    parser.addOptions({
        {"json", tr("Print one JSON object a line.")},
        {"threads", tr("Use N threads, instead of one for each core."), "N"},
        {{"h", "help"}, tr("Show this help.")},
    });

    const QString fullName = QString("baibian-cli %1 %2").arg(game, name);
    if (!parser.parse(QStringList(fullName) + arguments))
        throw UsageError{parser.errorText()};
    if (parser.isSet("help")) {
        // The parser's usage line is replaced, because it names the program but not the command.
        console.print(tr("Usage: %1 [options] %2").arg(fullName, operand) + '\n'
                      + parser.helpText().section('\n', 1).trimmed());
        return ExitStatus::Success;
    }
    if (operand.isEmpty() && !parser.positionalArguments().isEmpty())
        throw UsageError{tr("“%1 %2” takes only options.").arg(game, name)};
    const QStringList operands = operand.split(' ', Qt::SkipEmptyParts);
    if (parser.positionalArguments().size() != operands.size()) {
        throw UsageError{
            operands.size() == 1
                ? tr("“%1 %2” takes one %3.").arg(game, name, operand)
                : tr("“%1 %2” takes %3.").arg(game, name, QLocale().createSeparatedList(operands))};
    }

    const CommandArguments parsed(parser);
    if (const auto threads = parsed.count("threads"))
        QThreadPool::globalInstance()->setMaxThreadCount(*threads);
    return run(parsed, console);
}

} // namespace baibian::cli
