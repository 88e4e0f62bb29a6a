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
    Unusable = 2, ///< Wrong arguments, or a file that can't be read.
};

/// Thrown for arguments that can't be used. The program says why, and ends with Unusable.
struct UsageError {
    QString message;
};

/// The arguments of one command, after its two names.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    /// --seed, or a random one.
    quint64 seed() const;
    /// A whole number from 1 up, or nothing if the option was left out.
    std::optional<int> count(const QString& option) const;
    /// The one argument that isn't an option.
    QString operand() const { return m_parser.positionalArguments().value(0); }
    /// The text of the file that it names, or of standard input for "-".
    Result<QString, Problem> operandText() const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    QString game;
    QString name;
    QString summary;
    QString operand; ///< Empty if it takes none.
    QString operandHelp;
    QList<QCommandLineOption> options;
    std::function<ExitStatus(const Arguments&, Console&)> run;

    /// Reads the arguments, answers --help, applies --threads, and runs.
    ExitStatus execute(const QStringList& arguments, Console& console) const;
};

} // namespace baibian::cli
