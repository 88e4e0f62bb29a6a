#pragma once

#include "model/chips/worksheet/worksheet_level_picker_model.h"
#include "model/chips/worksheet/worksheet_settings.h"
#include "paint/chips/worksheet/worksheet.h"

namespace baibian::chips {

/// Backs the worksheet screen. It solves the levels and lays the pages out in the background
/// after every change. What it saves or prints are the solved levels that the preview shows.
class WorksheetController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::WorksheetLevelList* levels READ levels CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::WorksheetLevelPickerModel* picker READ picker CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::WorksheetSettings* settings READ settings CONSTANT FINAL)
    Q_PROPERTY(QString defaultTitle READ defaultTitle NOTIFY previewChanged FINAL)
    Q_PROPERTY(QVariant preview READ previewAsVariant NOTIFY previewChanged FINAL)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY previewChanged FINAL)
    Q_PROPERTY(QSizeF paperSize READ paperSize NOTIFY previewChanged FINAL)
    Q_PROPERTY(qreal cellSize READ cellSize NOTIFY previewChanged FINAL)
    Q_PROPERTY(bool isSolving READ isSolving NOTIFY solvingChanged FINAL)

public:
    WorksheetController(const PackLibrary& library, LevelListModel& packLevels,
                        const AppServices& services);

    WorksheetLevelList* levels() { return &m_levels; }
    WorksheetLevelPickerModel* picker() { return &m_picker; }
    WorksheetSettings* settings() { return &m_settings; }

    /// Opens the screen with the levels that were chosen last.
    void show();

    Q_INVOKABLE void showPicker() { m_pickerScreen.setShown(true); }
    bool isShown() const { return m_screen.isShown(); }

    /// Lays the pages out again, if the screen is showing.
    void updatePreview();

    /// Returns the title that is printed while none has been typed.
    QString defaultTitle() const;
    /// Returns the pages that were laid out last, or null if there are none yet.
    const SharedWorksheet& preview() const { return m_preview; }
    int pageCount() const { return m_preview ? m_preview->pageCount() : 0; }
    QSizeF paperSize() const { return m_settings.options().paper.size(QPageSize::Millimeter); }
    /// Returns the width of a grid's cell in millimetres, or 0 if there are no grids.
    qreal cellSize() const { return pageCount() > 0 ? m_preview->pages().front().cellSize : 0; }
    bool isSolving() const { return !m_solvedSheets; }
    bool hasPages() const { return !isSolving() && m_levels.rowCount() > 0; }

    Q_INVOKABLE void print();
    Q_INVOKABLE void savePdf() { save(options(), options().title); }
    Q_INVOKABLE void saveAnswers();

signals:
    void previewChanged();
    void solvingChanged();

private:
    QVariant previewAsVariant() const { return QVariant::fromValue(m_preview); }
    WorksheetOptions options() const;
    void solveLevels();
    void save(const WorksheetOptions& options, const QString& name);

    const PackLibrary& m_library;
    Notices& m_notices;
    OutputWriter& m_output;
    WorksheetLevelList m_levels;
    WorksheetLevelPickerModel m_picker;
    WorksheetSettings m_settings;
    AppScreen m_screen;
    AppScreen m_pickerScreen;
    SharedSheets m_solvedSheets; // It is null until the chosen levels have been solved.
    int m_sheetCount = 0;
    SharedWorksheet m_preview;
    LatestJobRunner m_solvingJob;
    LatestJobRunner m_layoutJob;
};

} // namespace baibian::chips
