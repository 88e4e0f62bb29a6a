#pragma once

#include "cli/console.h"
#include "engine/core/result.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <functional>
#include <optional>

namespace baibian::cli {

enum class ExitStatus {
    Success = 0,
    BadItem = 1,  ///< The input was read, but something in it is invalid or unsolvable.
    Unusable = 2, ///< The arguments are wrong, or a file cannot be read.
};

/// Thrown when the arguments cannot be used. The program prints the message and exits with status
/// 2.
struct UsageError {
    QString message;
};

/// The arguments that follow the game's name and the command's name.
class CommandArguments {
    Q_DECLARE_TR_FUNCTIONS(CommandArguments)

public:
    explicit CommandArguments(const QCommandLineParser& parser) : m_parser(parser) {}

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    /// Returns the value of --seed, or a random seed if it was left out.
    quint64 seed() const;
    /// Returns the option's value as a positive integer, or std::nullopt if it was left out.
    std::optional<int> count(const QString& option) const;
    /// Returns one of the arguments that are not options.
    QString operand(int index = 0) const { return m_parser.positionalArguments().value(index); }

    /// Reads the file that the operand names, or standard input if the operand is "-".
    Result<QString, InputError> operandText(int index = 0) const;
    static Result<QString, InputError> standardInput();

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    QString game;
    QString name;
    QString summary;
    QString operand; ///< This names the operands, with a space between them. It may be empty.
    QString operandHelp;
    QList<QCommandLineOption> options;
    std::function<ExitStatus(const CommandArguments&, Console&)> run;

    /// Parses the arguments, handles --help and --threads, and runs the command.
    ExitStatus execute(const QStringList& arguments, Console& console) const;
};

} // namespace baibian::cli
