#include "model/gomoku/record_exporter.h"

#include "files/gomoku/move_text_format.h"
#include "paint/gomoku/diagram_painter.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian::gomoku {
namespace {

Diagram numberedDiagramOf(const GameRecord& game)
{
    Diagram diagram = Diagram::of(game.end());
    diagram.numberMoves(game.moves);
    return diagram;
}

Result<QString, InputError> exportedText(const GameRecord& game, RecordFormat format,
                                         const QStringList& names)
{
    auto text = GameRecordCodec::write(game, format, names);
    if (text && format == RecordFormat::Text)
        text->prepend(MoveTextFormat::headerFor(game.start.variant()));
    return text;
}

} // namespace

void RecordExporter::copy(const GameRecord& game, RecordFormat format,
                          const QStringList& names) const
{
    const auto text = exportedText(game, format, names);
    if (!text) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("Can’t copy the game like this: %1.").arg(text.error().cause));
        return;
    }
    QGuiApplication::clipboard()->setText(*text);
    m_notices.show(Notices::Kind::Confirmation, tr("Copied the game."));
}

void RecordExporter::copyDiagram(const GameRecord& game) const
{
    QGuiApplication::clipboard()->setImage(diagramAsImage(numberedDiagramOf(game)));
    m_notices.show(Notices::Kind::Confirmation, tr("Copied the diagram."));
}

void RecordExporter::save(const GameRecord& game, const QStringList& names) const
{
    const QList<FileType> types{{tr("SGF record"), "sgf"},
                                {tr("Piskvork record"), "psq"},
                                {tr("Moves as text"), "txt"},
                                {tr("Numbered diagram"), "png"}};
    m_output.askToSave(types, tr("Gomoku game"), [game, names](const QString& suffix) {
        if (suffix == u"png")
            return ExportedFile{diagramAsPng(numberedDiagramOf(game))};
        const auto format =
            static_cast<RecordFormat>(QStringList{"txt", "sgf", "psq"}.indexOf(suffix));
        const auto text = exportedText(game, format, names);
        return text ? ExportedFile{text->toUtf8() + '\n'} : ExportedFile{{}, {text.error().cause}};
    });
}

} // namespace baibian::gomoku
