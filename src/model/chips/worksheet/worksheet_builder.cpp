#include "model/chips/worksheet/worksheet_builder.h"

#include "engine/chips/rules.h"
#include "files/chips/level_error_text.h"

#include <QPagedPaintDevice>

namespace baibian::chips {
namespace {

QStringList missingAnswersIn(const WorksheetSheets& sheets)
{
    QStringList lines;
    for (const auto& levels : sheets) {
        for (const WorksheetLevel& printed : levels) {
            if (!printed.solution)
                lines.append(LevelErrorText::inLevel(printed.number, printed.level.name,
                                                     LevelErrorText::noAnswerInTime()));
        }
    }
    return lines;
}

} // namespace

WorksheetBuilder::WorksheetBuilder(Game& game, LevelListModel& packLevels,
                                   const AppServices& services)
    : m_output(services.output),
      m_levels(game),
      m_picker(packLevels, m_levels),
      m_settings(services.settings),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
               "chips/worksheet/WorksheetScreen.qml"),
      m_pickerScreen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
                     "chips/worksheet/LevelPickerScreen.qml")
{
    connect(&m_settings, &WorksheetSettings::changed, this, &WorksheetBuilder::updatePreview);
    connect(&m_levels, &WorksheetLevelList::changed, this, [this] {
        m_solvedSheets.reset();
        updatePreview();
    });
}

void WorksheetBuilder::show()
{
    m_preview.reset();
    emit previewChanged();
    m_screen.setShown(true);
    updatePreview();
}

void WorksheetBuilder::updatePreview()
{
    if (!isShown())
        return;
    const auto layOut = [source = sheetSource(), options = options()](const std::stop_token& stop) {
        return std::make_shared<const Worksheet>(source(stop), options);
    };
    m_job.start(layOut, [this](const SharedWorksheet& worksheet) {
        m_preview = worksheet;
        m_solvedSheets = worksheet->sheets();
        m_isUpdating = false;
        emit previewChanged();
        emit updatingChanged();
    });
    m_isUpdating = true;
    emit updatingChanged();
}

QString WorksheetBuilder::defaultTitle() const
{
    QSet<QString> packNames;
    for (const WorksheetChoice& choice : m_levels.choices())
        packNames.insert(choice.source.pack ? choice.source.pack->pack.name.text() : QString());
    return packNames.size() == 1 && !packNames.contains(QString()) ? *packNames.begin()
                                                                   : tr("Chips puzzles");
}

void WorksheetBuilder::print()
{
    if (m_levels.rowCount() == 0)
        return;
    const auto printPages = [source = sheetSource(),
                             chosen = options()](QPagedPaintDevice& printer) {
        // The paper may have been changed in the Print dialog.
        WorksheetOptions options = chosen;
        options.paper = printer.pageLayout().pageSize();
        SearchBudget unlimited;
        return Worksheet(source({}), options).print(printer, unlimited);
    };
    m_output.askToPrint(options().title, options().paper, printPages);
}

void WorksheetBuilder::saveAnswers()
{
    WorksheetOptions answers = options();
    answers.answers = WorksheetOptions::Answers::Only;
    //: The name of a file, made from a worksheet's title
    save(answers, tr("Answers - %1").arg(answers.title));
}

WorksheetOptions WorksheetBuilder::options() const
{
    WorksheetOptions chosen = m_settings.options();
    if (chosen.title.isEmpty())
        chosen.title = defaultTitle();
    return chosen;
}

WorksheetBuilder::SheetSource WorksheetBuilder::sheetSource() const
{
    const int count = m_settings.sheetCount();
    if (m_solvedSheets && std::ssize(*m_solvedSheets) == count)
        return [sheets = m_solvedSheets](const std::stop_token&) { return sheets; };
    return [count, choices = m_levels.choices()](const std::stop_token& stop) {
        return std::make_shared<const WorksheetSheets>(prepareSheets(choices, count, stop));
    };
}

void WorksheetBuilder::save(const WorksheetOptions& options, const QString& name)
{
    if (m_levels.rowCount() == 0)
        return;
    m_output.askToSave({{tr("PDF document"), "pdf"}}, name,
                       [options, source = sheetSource()](const QString&) {
                           const Worksheet worksheet(source({}), options);
                           SearchBudget unlimited;
                           return FileContent{worksheet.toPdf(unlimited),
                                              options.answers == WorksheetOptions::Answers::None
                                                  ? QStringList()
                                                  : missingAnswersIn(*worksheet.sheets())};
                       });
}

} // namespace baibian::chips
