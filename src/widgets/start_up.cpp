#include "widgets/start_up.h"

#include "files/core/language.h"
#include "files/core/puzzle_code.h"
#include "model/games.h"
#include "paint/core/icons.h"

#include <QApplication>
#include <QFont>
#include <QProxyStyle>
#include <QQuickWindow>
#include <QRegularExpression>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace baibian {
namespace {

// Fusion is the only style that follows a custom palette on every platform. Its icon for an
// overflowing menu bar is replaced, because reading that file would load every image plugin.
class WindowStyle : public QProxyStyle {
public:
    WindowStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton
                   ? renderedIcon("right", Qt::gray)
                   : QProxyStyle::standardIcon(icon, option, widget);
    }
};

// Most bindings run only a few times, and compiling them costs more than interpreting them.
void postponeQmlCompilation()
{
    constexpr auto callsBeforeCompiling = "QV4_JIT_CALL_THRESHOLD";
    if (!qEnvironmentVariableIsSet(callsBeforeCompiling))
        qputenv(callsBeforeCompiling, "2000");
}

// By default glibc grows a thread's heap one page at a time, and each step holds up the other
// threads. Setting M_TOP_PAD stops glibc from adjusting its mmap threshold, so that is set too.
void growHeapInLargeSteps()
{
#ifdef __GLIBC__
    constexpr int mebibyte = 1 << 20;
    mallopt(M_TOP_PAD, mebibyte);
    mallopt(M_MMAP_THRESHOLD, mebibyte);
#endif
}

} // namespace

void setUpProcess()
{
    QCoreApplication::setApplicationName("baibian");
    QCoreApplication::setApplicationVersion(BAIBIAN_VERSION);
    postponeQmlCompilation();
    growHeapInLargeSteps();
}

void setUpApplication()
{
    QGuiApplication::setDesktopFileName(BAIBIAN_APP_ID);
    installTranslations();

    // The software renderer starts sooner, takes less memory, and needs no OpenGL at all.
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND")
        && !qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);

    QApplication::setStyle(new WindowStyle);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPointSizeF(std::max(10.0, font.pointSizeF()));
    QApplication::setFont(font);
}

CommandLine::CommandLine()
{
    m_parser.setApplicationDescription(tr("A box of puzzles."));
    m_parser.addHelpOption();
    m_parser.addVersionOption();
    m_parser.addOption({"game", tr("Start with this game: %1.").arg(gameIds().join(", ")), "GAME"});
    m_parser.addOption({"player", tr("Start as this player, who is added if need be."), "NAME"});
    m_parser.addPositionalArgument("FILE",
                                   tr("A level file, sliding boards, a picture, a gomoku record, a "
                                      "fumen, exported players or a puzzle code to open."),
                                   "[FILE | PUZZLE-CODE]");
}

bool CommandLine::asksOnlyForText(std::span<char*> arguments)
{
    CommandLine commandLine;
    QStringList words;
    for (const char* argument : arguments)
        words << QString::fromLocal8Bit(argument);
    QCommandLineParser& parser = commandLine.m_parser;
    parser.parse(words);
    if (parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version"))
        return true;
    // Only the QApplication can tell whether Qt's own options are right.
    static const QRegularExpression qtOption("^--?(display|geometry|name|platform|plugin|qml|"
                                             "qwindow|reverse|session|style|widgetcount)");
    return words.indexOf(qtOption) < 0 && !commandLine.read(words);
}

Result<LaunchRequest, QString> CommandLine::read(const QStringList& arguments)
{
    if (!m_parser.parse(arguments))
        return m_parser.errorText();
    m_parser.process(arguments);

    LaunchRequest launch{m_parser.value("game"), m_parser.positionalArguments().value(0),
                         m_parser.value("player")};
    if (const QString error = PlayerProfile::nameError(launch.player);
        m_parser.isSet("player") && !error.isEmpty())
        return error;
    if (m_parser.positionalArguments().size() > 1)
        return tr("Only one file or puzzle code can be opened at a time.");
    if (m_parser.isSet("game") && !gameIds().contains(launch.game))
        return tr("There is no game “%1”. Choose from: %2.").arg(launch.game, gameIds().join(", "));
    if (!launch.fileOrCode.isEmpty() && !PuzzleCode::startsLikeOne(launch.fileOrCode))
        launch.fileOrCode = QFileInfo(launch.fileOrCode).absoluteFilePath();
    return launch;
}

} // namespace baibian
