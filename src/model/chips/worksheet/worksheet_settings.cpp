#include "model/chips/worksheet/worksheet_settings.h"

namespace baibian::chips {
namespace {

constexpr QLatin1String worksheetSetting("chips/worksheet");
constexpr QLatin1String letterSetting("chips/letterPaper");

} // namespace

WorksheetSettings::WorksheetSettings(Settings& settings) : m_settings(settings)
{
    const QJsonObject stored = settings.values().value(worksheetSetting).toObject();
    m_title = stored["title"].toString();
    m_perPage = stored["perPage"].toInt();
    m_sheetCount = std::clamp(stored["sheets"].toInt(), 1, maxSheets());
    m_answers = static_cast<Answers>(std::clamp<int>(stored["answers"].toInt(), AtEnd, OwnFile));
    m_hasNameLine = stored["nameLine"].toBool(true);
    m_hasInstructions = stored["instructions"].toBool(true);
    m_isColored = stored["colour"].toBool();
    m_isLetter = settings.values().value(letterSetting).toBool(localPaper() == QPageSize::Letter);
    m_hasTaskCards = stored["taskCards"].toBool();
    connect(this, &WorksheetSettings::changed, this, &WorksheetSettings::save);
}

WorksheetOptions WorksheetSettings::options() const
{
    return {.title = LocalizedName::shortened(m_title).text().simplified(),
            .paper = QPageSize(m_isLetter ? QPageSize::Letter : QPageSize::A4),
            .perPage = WorksheetOptions::isValidPerPage(m_perPage) ? m_perPage : 0,
            .answers = m_answers == AtEnd ? WorksheetOptions::Answers::AtEnd
                                          : WorksheetOptions::Answers::None,
            .hasNameLine = m_hasNameLine,
            .hasInstructions = m_hasInstructions,
            .isColored = m_isColored,
            .hasTaskCards = m_hasTaskCards};
}

void WorksheetSettings::save()
{
    m_settings.setValue(letterSetting, m_isLetter);
    m_settings.setValue(worksheetSetting, QJsonObject{{"title", m_title},
                                                      {"perPage", m_perPage},
                                                      {"sheets", m_sheetCount},
                                                      {"answers", m_answers},
                                                      {"nameLine", m_hasNameLine},
                                                      {"instructions", m_hasInstructions},
                                                      {"colour", m_isColored},
                                                      {"taskCards", m_hasTaskCards}});
}

} // namespace baibian::chips
