#include "model/chips/worksheet/worksheet_controller.h"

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

WorksheetController::WorksheetController(const PackLibrary& library, LevelListModel& packLevels,
                                         const AppServices& services)
    : m_library(library),
      m_notices(services.notices),
      m_output(services.output),
      m_levels(services.notices),
      m_picker(packLevels, m_levels),
      m_settings(services.settings),
      m_screen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
               "chips/worksheet/WorksheetScreen.qml"),
      m_pickerScreen(services.screens, gameId<Rules>(), AppScreen::Kind::Page,
                     "chips/worksheet/WorksheetLevelPickerScreen.qml")
{
    connect(&m_settings, &WorksheetSettings::changed, this, [this] {
        if (m_settings.sheetCount() != m_sheetCount)
            solveLevels();
        else
            updatePreview();
    });
    connect(&m_levels, &WorksheetLevelList::changed, this, &WorksheetController::solveLevels);
}

void WorksheetController::show()
{
    m_preview.reset();
    emit previewChanged();
    m_screen.setShown(true);
    m_levels.reloadFrom(m_library);
}

void WorksheetController::solveLevels()
{
    m_layoutJob.cancel();
    m_solvedSheets.reset();
    m_sheetCount = m_settings.sheetCount();
    emit solvingChanged();
    m_solvingJob.start(
        std::bind_front(prepareSheets, m_levels.choices(), m_sheetCount),
        [this](WorksheetSheets sheets) {
            if (const QStringList missing = missingAnswersIn(sheets); !missing.isEmpty())
                m_notices.show(Notices::Kind::Refusal, tr("Some answers are missing:"), missing);
            m_solvedSheets = std::make_shared<const WorksheetSheets>(std::move(sheets));
            emit solvingChanged();
            updatePreview();
        });
}

void WorksheetController::updatePreview()
{
    if (!isShown() || isSolving())
        return;
    const auto layOut = [sheets = m_solvedSheets, options = options()](const std::stop_token&) {
        return std::make_shared<const Worksheet>(sheets, options);
    };
    m_layoutJob.start(layOut, [this](const SharedWorksheet& worksheet) {
        m_preview = worksheet;
        emit previewChanged();
    });
}

QString WorksheetController::defaultTitle() const
{
    QSet<QString> packNames;
    for (const WorksheetLevelSource& choice : m_levels.choices())
        packNames.insert(choice.source.pack ? choice.source.pack->pack.name.text() : QString());
    return packNames.size() == 1 && !packNames.contains(QString()) ? *packNames.begin()
                                                                   : tr("Chips puzzles");
}

void WorksheetController::print()
{
    if (!hasPages())
        return;
    const auto printPages = [sheets = m_solvedSheets,
                             chosen = options()](QPagedPaintDevice& printer) {
        // The paper may have been changed in the Print dialog.
        WorksheetOptions options = chosen;
        options.paper = printer.pageLayout().pageSize();
        SearchBudget unlimited;
        return Worksheet(sheets, options).print(printer, unlimited);
    };
    m_output.askToPrint(options().title, options().paper, printPages);
}

void WorksheetController::saveAnswers()
{
    WorksheetOptions answers = options();
    answers.answers = WorksheetOptions::Answers::Only;
    //: The name of a file, made from a worksheet's title
    save(answers, tr("Answers - %1").arg(answers.title));
}

WorksheetOptions WorksheetController::options() const
{
    WorksheetOptions chosen = m_settings.options();
    if (chosen.title.isEmpty())
        chosen.title = defaultTitle();
    return chosen;
}

void WorksheetController::save(const WorksheetOptions& options, const QString& name)
{
    if (!hasPages())
        return;
    m_output.askToSave({{tr("PDF document"), "pdf"}}, name,
                       [options, sheets = m_solvedSheets](const QString&) {
                           SearchBudget unlimited;
                           return ExportedFile{Worksheet(sheets, options).toPdf(unlimited)};
                       });
}

} // namespace baibian::chips
