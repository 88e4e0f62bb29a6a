#pragma once

#include "model/chips/worksheet/level_picker_model.h"
#include "model/chips/worksheet/worksheet_settings.h"
#include "paint/chips/worksheet/worksheet.h"

namespace baibian::chips {

/// Backs the worksheet screen. It lays the pages out in the background after every change, and
/// saves or prints them.
class WorksheetBuilder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::WorksheetLevelList* levels READ levels CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelPickerModel* picker READ picker CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::WorksheetSettings* settings READ settings CONSTANT FINAL)
    Q_PROPERTY(QString defaultTitle READ defaultTitle NOTIFY previewChanged FINAL)
    Q_PROPERTY(QVariant preview READ previewAsVariant NOTIFY previewChanged FINAL)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY previewChanged FINAL)
    Q_PROPERTY(QSizeF paperSize READ paperSize NOTIFY previewChanged FINAL)
    Q_PROPERTY(bool isUpdating READ isUpdating NOTIFY updatingChanged FINAL)

public:
    WorksheetBuilder(Game& game, LevelListModel& packLevels, const AppServices& services);

    WorksheetLevelList* levels() { return &m_levels; }
    LevelPickerModel* picker() { return &m_picker; }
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
    bool isUpdating() const { return m_isUpdating; }

    Q_INVOKABLE void print();
    Q_INVOKABLE void savePdf() { save(options(), options().title); }
    Q_INVOKABLE void saveAnswers();

signals:
    void previewChanged();
    void updatingChanged();

private:
    /// Such a function may run on any thread.
    using SheetSource = std::function<SharedSheets(const std::stop_token&)>;

    QVariant previewAsVariant() const { return QVariant::fromValue(m_preview); }
    WorksheetOptions options() const;
    /// Returns a function that solves the chosen levels, unless that has been done already.
    SheetSource sheetSource() const;
    void save(const WorksheetOptions& options, const QString& name);

    OutputWriter& m_output;
    WorksheetLevelList m_levels;
    LevelPickerModel m_picker;
    WorksheetSettings m_settings;
    AppScreen m_screen;
    AppScreen m_pickerScreen;
    SharedSheets m_solvedSheets; // It is null after the choice of levels has changed.
    SharedWorksheet m_preview;
    bool m_isUpdating = false;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
