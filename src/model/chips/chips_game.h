#pragma once

#include "model/chips/board_model.h"
#include "model/chips/chip_list_model.h"
#include "model/chips/chips_progress_calculator.h"
#include "model/chips/class_results_model.h"
#include "model/chips/dice_race.h"
#include "model/chips/editor/level_editor.h"
#include "model/chips/export_controller.h"
#include "model/chips/found_solutions_model.h"
#include "model/chips/free_table_controller.h"
#include "model/chips/gesture_demo_controller.h"
#include "model/chips/levels/level_browser.h"
#include "model/chips/worksheet/worksheet_controller.h"

namespace baibian::chips {

/// The Chips game. It owns the game's parts, and decides which level is open.
class ChipsGame final : public baibian::Game { // qmllint needs the base's full name.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(baibian::chips::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipListModel* chipList READ chipList CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipInput* input READ input CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipHintPresenter* hints READ hints CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::TangramStyleController* styleModel READ styleModel CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::GestureDemoController* demo READ demo CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelBrowser* browser READ browser CONSTANT FINAL)
    Q_PROPERTY(
        baibian::chips::FoundSolutionsModel* foundSolutions READ foundSolutions CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelEditor* editor READ editor CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ExportController* exporter READ exporter CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::DiceRace* race READ race CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::FreeTableController* freeTable READ freeTable CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::WorksheetController* worksheet READ worksheet CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ClassResultsModel* results READ results CONSTANT FINAL)
    Q_PROPERTY(QString instruction READ instruction NOTIFY levelChanged FINAL)
    Q_PROPERTY(bool isForBeginners READ isForBeginners NOTIFY levelChanged FINAL)

public:
    static QString staticId() { return gameId<Rules>(); }

    explicit ChipsGame(const AppServices& services);
    ~ChipsGame() override;
    Q_DISABLE_COPY_MOVE(ChipsGame)

    BoardModel* board() { return &m_board; }
    ChipListModel* chipList() { return &m_chipList; }
    ChipInput* input() { return &m_input; }
    ChipHintPresenter* hints() { return &m_hints; }
    TangramStyleController* styleModel() { return &m_styleModel; }
    GestureDemoController* demo() { return &m_demo; }
    LevelBrowser* browser() { return &m_browser; }
    LevelListModel* levelList() { return m_browser.list(); }
    FoundSolutionsModel* foundSolutions() { return &m_foundSolutions; }
    LevelEditor* editor() { return &m_editor; }
    ExportController* exporter() { return &m_exporter; }
    DiceRace* race() { return &m_race; }
    FreeTableController* freeTable() { return &m_freeTable; }
    WorksheetController* worksheet() { return &m_worksheet; }
    ClassResultsModel* results() { return &m_results; }
    LevelGenerator& generator() { return m_generator; }
    const LevelRef& openLevel() const { return m_open; }
    /// Whether a level has been opened yet, or is being read.
    bool hasLevel() const { return m_wanted.pack != nullptr; }
    /// Returns the details of the level that is being played or edited.
    LevelPresentation details() const;
    QString instruction() const { return details().instruction.text().simplified(); }
    bool isForBeginners() const;

    QString title() const override { return tr("Chips"); }
    ChipsSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;
    void retranslate() override;
    bool cancelGesture() override { return m_input.putBack(); }
    void newPuzzle() override;
    void hint() override { m_hints.hint(); }
    int hintStepCount() const override { return ChipHintPresenter::stepCount; }
    int hintStep() const override { return m_hints.step(); }

    void showLevels();
    Q_INVOKABLE void showRace();
    void showFreeTable();
    void showWorksheet();
    void showResults() { m_results.show(levelOrPackInView().pack); }
    /// Asks into which of the self-made packs the open or the edited level should go.
    void chooseOwnPack();
    /// Edits the open level, or the selected pack if the Levels screen is showing.
    void edit();
    /// Exports the open level, the selected pack or the edited pack, whichever is showing.
    void share() { m_exporter.show(levelOrPackInView()); }

    QString homeCardFile() const override { return "chips/DailyCard.qml"; }
    void reportProgress(const std::function<void(const GameProgress&)>& done) override;
    QStringList playerFiles() const override;
    QStringList progressSettings() const override;
    QStringList sharedFolders() const override { return {PackLibrary::sharedFolder}; }
    void rescanSharedFolders() override;

    QString fileKind() const override { return tr("Chips levels"); }
    QStringList filePatterns() const override
    {
        return {"*.baibian", "*.txt", "*.csv", "*.figures"};
    }
    ImportMatch matchImport(const ImportSource& source, bool isShowing) const override;
    ImportResult readImport(const ImportSource& source, const std::stop_token& stop) override;
    ImportResult readCode(const QString& payload, const std::stop_token& stop) override;

signals:
    void levelChanged();

private:
    /// Returns the pack that is being edited, the one selected on the Levels screen, or else the
    /// open one. The level is the one that is showing, or -1.
    LevelRef levelOrPackInView();
    /// Whether the board shows a level of a pack, and not a race or the free table.
    bool isPackLevelOnBoard() const { return !m_race.isOnBoard() && !m_freeTable.isOnBoard(); }
    void applyLevelDetails();
    void resume() override;
    void handleEvent(const GameEvent& event) override;
    void defineCommands(CommandSpecs& specs) override;
    void forgetPack(const SharedPack& pack, const std::function<void()>& undo);

    /// Opens the level, and closes the editor and every other screen.
    void goTo(const LevelRef& level);
    void open(const LevelRef& level, const std::function<void()>& done = [] {});
    /// Returns the pack's first unsolved level, or its first level if all are solved.
    LevelRef firstUnsolved(const SharedPack& pack, int except = -1) const;
    /// Runs the action now, or as soon as the list of packs has been read.
    void whenResumed(std::function<void()> action);

    ChipsSession m_session;
    PackLibrary m_library;
    LevelGenerator m_generator;
    ChipInput m_input;
    TangramStyleController m_styleModel;
    GestureDemoController m_demo;
    ChipHintPresenter m_hints;
    BoardModel m_board;
    ChipListModel m_chipList;
    SolutionStore m_solutions;
    LevelBrowser m_browser;
    FoundSolutionsModel m_foundSolutions;
    LevelEditor m_editor;
    ExportController m_exporter;
    WorksheetController m_worksheet;
    ClassResultsModel m_results;
    DiceRace m_race;
    FreeTableController m_freeTable;
    ChipsProgressCalculator m_progress;
    LevelRef m_open;
    LevelRef m_wanted; // This differs from m_open while its save is being read.
    QList<std::function<void()>> m_afterResume;
};

} // namespace baibian::chips
