#pragma once

#include "model/chips/board_model.h"
#include "model/chips/chip_list_model.h"
#include "model/chips/editor/level_editor.h"
#include "model/chips/export_controller.h"
#include "model/chips/found_solutions_model.h"
#include "model/chips/inbox.h"
#include "model/chips/level_list_model.h"
#include "model/core/game.h"

#include <QAction>

namespace baibian::chips {

/// Joins the parts of Chips, and decides which level is open.
class ChipsGame final : public baibian::Game { // In full, or qmllint misses the base.
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell owns the games")
    Q_PROPERTY(baibian::chips::BoardModel* board READ board CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipListModel* table READ table CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ChipInput* input READ input CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelListModel* levelList READ levelList CONSTANT FINAL)
    Q_PROPERTY(
        baibian::chips::FoundSolutionsModel* foundSolutions READ foundSolutions CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::LevelEditor* editor READ editor CONSTANT FINAL)
    Q_PROPERTY(baibian::chips::ExportController* exporter READ exporter CONSTANT FINAL)

public:
    using Rules = chips::Rules;

    explicit ChipsGame(const AppServices& services);

    BoardModel* board() { return &m_board; }
    ChipListModel* table() { return &m_table; }
    ChipInput* input() { return &m_input; }
    LevelListModel* levelList() { return &m_levelList; }
    FoundSolutionsModel* foundSolutions() { return &m_foundSolutions; }
    LevelEditor* editor() { return &m_editor; }
    ExportController* exporter() { return &m_exporter; }
    LevelGenerator& generator() { return m_generator; }

    QString id() const override { return gameId<Rules>(); }
    QString title() const override { return tr("Chips"); }
    QString newPuzzleText() const override;
    ChipsSession* session() override { return &m_session; }
    QString heading() const override;
    QString caption() const override;

    void resume() override;
    void newPuzzle() override;
    void hint() override { m_hints.hint(); }
    QUndoStack* editHistory() override;
    QString puzzleCode() override;

    /// Both are about what is showing: a level, or in the gallery a pack.
    Q_INVOKABLE void edit();
    Q_INVOKABLE void share();

    QString fileKind() const override { return tr("Chips levels"); }
    QStringList filePatterns() const override
    {
        return {"*.baibian", "*.txt", "*.csv", "*.figures"};
    }
    bool recognises(const QByteArray& head) const override;
    void openFile(const QString& path) override;
    void openCode(const QString& payload) override;

    QList<QAction*> commands() override { return m_commands; }
    QList<QAction*> options() override { return {&m_quarterTurnsAction}; }

private:
    void setUpActions(Settings& settings);
    void joinScreens();
    void updateCover();
    void showLevels();
    /// Out of the editor too.
    void goTo(const LevelRef& place);
    void open(const LevelRef& place);
    /// Or the pack's first level, if all are solved.
    LevelRef firstUnsolved(const SharedPack& pack, int except = -1) const;
    /// Runs it at once, or as soon as the library has been read.
    void whenResumed(std::function<void()> action);

    Notices& m_notices;
    ChipsSession m_session;
    PackLibrary m_library;
    LevelGenerator m_generator;
    Inbox m_inbox;
    ChipInput m_input;
    ChipHintPresenter m_hints;
    BoardModel m_board;
    ChipListModel m_table;
    LevelListModel m_levelList;
    FoundSolutionsModel m_foundSolutions;
    LevelEditor m_editor;
    ExportController m_exporter;
    QList<QAction*> m_commands;
    QAction m_quarterTurnsAction;

    LevelRef m_open;
    LevelRef m_wanted; // Runs ahead of m_open while a save is being read.
    QList<std::function<void()>> m_afterResume;
};

} // namespace baibian::chips
