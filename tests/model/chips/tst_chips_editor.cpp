#include "engine/chips/notation.h"
#include "files/chips/level_file.h"
#include "files/core/language.h"
#include "files/core/output.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QDirIterator>
#include <QGuiApplication>

namespace baibian::chips {

namespace {

constexpr auto oddName = "<b>%1</b> ../x 猫";

class EditorSandbox : public Sandbox {
public:
    using Sandbox::Sandbox;

    LevelEditor& editor() { return *game().editor(); }
    PackDocument& document() { return *editor().document(); }
    ExportController& exporter() { return *game().exporter(); }

    int surplus() { return std::get<GridDraft>(editor().draft().boardDraft).surplus(); }

    void awaitSolutions(std::uint64_t count)
    {
        await([&] {
            return editor().checker()->solutionCount().value_or(SolutionCount()).solutions == count;
        });
    }

    void paint(const Board& picture)
    {
        for (const Cell cell : picture.cellsOf(CellType::Fixed))
            editor().gridEdit()->beginStroke(cell.column, cell.row);
    }

    void editOpenLevel()
    {
        game().edit();
        await([&] {
            return editor().mode() == LevelEditor::Editing && editor().checker()->isSolvable();
        });
    }

    QStringList levelNames()
    {
        QStringList names;
        for (int row = 0; row < document().rowCount(); ++row)
            names.append(document().index(row).data(PackDocument::NameRole).toString());
        return names;
    }

    /// Runs an export to this path, and waits until it has ended.
    void save(void (ExportController::*what)(), const QString& path)
    {
        saveAs(path, [&] { (exporter().*what)(); });
    }
};

QMap<QString, QByteArray> progressIn(const Home& home)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator walk(home.dataPath("chips"), QDir::Files, QDirIterator::Subdirectories);
         walk.hasNext();) {
        if (const QString path = walk.next();
            !path.contains("/packs/") && !path.endsWith("library.json"))
            files.insert(path, contentOf(path));
    }
    return files;
}

} // namespace

class TestChipsEditor : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void tracksTheOpenCellsAndCountsTheSolutions()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        GridEditModel& gridEdit = *app.editor().gridEdit();
        const QAbstractItemModelTester tester(&gridEdit);
        QCOMPARE(app.surplus(), 8);
        gridEdit.beginStroke(0, 0);
        gridEdit.strokeTo(9, 0);
        gridEdit.strokeTo(5, 0);
        gridEdit.strokeTo(5, 3);
        QCOMPARE(app.surplus(), -1);
        app.document().history().undo();
        QVERIFY(!app.document().history().canUndo());
        app.paint(letterE().board());
        app.awaitSolutions(67);
    }

    void anUnsolvableLevelStaysADraftUntilItIsMended()
    {
        const Home home;
        {
            EditorSandbox app(home);
            app.editor().beginPack();
            app.paint(puzzleOf(".#..../#...../..##../..##../..##../......").board());
            await([&] { return app.editor().checker()->hasFix(); });
            app.editor().tryLevel();
            QCOMPARE(app.editor().mode(), LevelEditor::Editing);
            app.run("copyCode");
            QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
            app.editor().goBack();
        }
        EditorSandbox app(home);
        LevelListModel& levelList = *app.game().levelList();
        app.game().showLevels();
        levelList.showPack(
            static_cast<int>(app.packTexts(PackListModel::NameRole).indexOf("My levels")));
        await([&] { return levelList.shownPack()->draftCount() == 1; });
        QCOMPARE(levelList.rowCount(), 0);

        app.game().edit();
        await([&] { return app.editor().checker()->hasFix(); });
        app.editor().checker()->applyFix();
        await([&] { return app.editor().checker()->isSolvable(); });
        app.editor().goBack();
        QCOMPARE(levelList.rowCount(), 1);
    }

    void aDraftIsOnDiskWhileTheEditorIsStillOpen()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        app.document().setLevelName(oddName);
        app.editor().gridEdit()->beginStroke(2, 3);
        const QString file = home.dataPath("chips/packs/" + app.document().id() + ".json");
        await([&] {
            return QFile::exists(file) && QFile::exists(home.path("config/baibian/settings.json"));
        });

        const Home asIfKilled;
        QDir().mkpath(asIfKilled.dataPath("chips/packs"));
        QFile::copy(file, asIfKilled.dataPath("chips/packs/" + QFileInfo(file).fileName()));
        copyFolder(home.path("config"), asIfKilled.path("config"));
        EditorSandbox again(asIfKilled);
        await([&] { return again.editor().mode() == LevelEditor::Editing; });
        QCOMPARE(again.document().levelName(), oddName);
        QVERIFY(again.editor().draft().boardDraft == app.editor().draft().boardDraft);
    }

    void levelsAreAddedCopiedMovedAndDeletedAndEachStepIsUndone()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        PackDocument& document = app.document();
        const QAbstractItemModelTester tester(&document);
        QList<QStringList> stages{app.levelNames()};
        const auto expect = [&](const QStringList& names) {
            QCOMPARE(app.levelNames(), names);
            stages.append(names);
        };
        document.setLevelName("o");
        document.setLevelName("one");
        expect({"one"});
        document.add();
        expect({"one", "Level 2"});
        document.setCurrent(0);
        document.duplicate();
        expect({"one", "one", "Level 3"});
        document.moveTo(2);
        expect({"one", "Level 2", "one"});
        document.setCurrent(0);
        document.remove();
        expect({"Level 1", "one"});
        for (stages.removeLast(); !stages.isEmpty();) {
            document.history().undo();
            QCOMPARE(app.levelNames(), stages.takeLast());
        }
        document.remove();
        QCOMPARE(document.rowCount(), 1);
    }

    void aChipThatIsLeftOutCanBePutBack()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        ChipPaletteModel& box = *app.editor().chipPalette();
        box.chooseSet(2);
        QCOMPARE(app.editor().gridEdit()->columns(), 8);
        for (int chip = 0; chip < 12; ++chip)
            box.toggle(chip);
        QCOMPARE(app.surplus(), 59);
        for (int chip = 0; chip < 11; ++chip)
            box.toggle(chip);
        QCOMPARE(std::get<GridDraft>(app.editor().draft().boardDraft).chips,
                 ChipSet::named("pentominoes"));
    }

    void choosingAnotherKindOfChipsLosesNoWork()
    {
        const Home home;
        EditorSandbox app(home);
        app.editOpenLevel();
        const BoardDraft picture = app.editor().draft().boardDraft;
        app.editor().chipPalette()->chooseSet(3);
        app.editor().chipPalette()->chooseSet(1);
        QCOMPARE(app.document().rowCount(), 2);
        QVERIFY(app.document().draftPack().drafts.first().boardDraft == picture);
    }

    void levelsWithChipsOfTheirOwnOpenAfterAnyOther()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        for (const Puzzle& puzzle : {puzzleOf("......", "######"), puzzleOf(".....", "#####")}) {
            app.document().insert({DraftLevel({}, TangramDraft::blank())});
            app.document().insert({DraftLevel({}, GridDraft{puzzle.board(), puzzle.fullSet()})});
            QCOMPARE(app.editor().chipPalette()->set(), puzzle.board().size() == 5 ? 2 : -1);
        }
    }

    void aCopiedPackCanBeDeletedAndStaysAway()
    {
        const Home home;
        {
            EditorSandbox app(home);
            app.game().showLevels();
            app.editOpenLevel();
            QCOMPARE(app.document().rowCount(), 55);
            app.editor().goBack();
            app.game().levelList()->removePack();
            QCOMPARE(app.notices().kind(), Notices::Kind::Confirmation);
        }
        QCOMPARE(EditorSandbox(home).packTexts(chips::PackListModel::NameRole).size(),
                 builtInPacks);
    }

    void makeYourOwnReturnsToTheSamePack()
    {
        const Home home;
        QString id;
        {
            EditorSandbox app(home);
            app.editOpenLevel();
            app.document().setAuthor("王老师");
            app.document().setInstruction("Begin at the top.");
            id = app.document().id();
            app.editor().leave();
        }
        EditorSandbox app(home);
        app.run("makeYourOwn");
        await([&] { return app.editor().mode() == LevelEditor::Editing; });
        QCOMPARE(app.document().id(), id);
        app.run("newPack");
        QVERIFY(app.document().id() != id);

        app.editor().leave();
        app.goTo(id, 0);
        QCOMPARE(app.game().instruction(), "Begin at the top.");
        QVERIFY(app.game().caption().contains("王老师"));
    }

    void levelsAreAddedCopiedAndMovedBetweenPacks()
    {
        const Home home;
        EditorSandbox app(home);
        PackChooser& chooser = *app.editor().packChooser();
        const auto transfer = [&](void (PackChooser::*how)(int), int row) {
            app.notices().dismiss();
            (chooser.*how)(row);
            await([&] { return app.notices().kind() == Notices::Kind::Confirmation; });
        };
        QStringList names;
        for (const QString pack : {"classic", "tangram"}) {
            app.goTo(pack, 1);
            names.append(app.game().heading());
            app.run("addToOwnPack");
            transfer(&PackChooser::copyTo, 0);
        }
        app.run("makeYourOwn");
        await([&] { return app.editor().mode() == LevelEditor::Editing; });
        QCOMPARE(app.levelNames(), names);

        app.document().setCurrent(0);
        chooser.showForDraft();
        QCOMPARE(chooser.packNames().size(), 1);
        transfer(&PackChooser::moveTo, 0);
        QCOMPARE(app.levelNames(), names.mid(1));
        chooser.showForDraft();
        transfer(&PackChooser::copyTo, 0);
        QCOMPARE(app.levelNames(), names.mid(1));

        app.editor().leave();
        app.game().levelList()->showPack(app.game().levelList()->pack() + 1);
        await([&] { return app.game().levelList()->rowCount() == 2; });
        app.run("edit");
        QCOMPARE(app.levelNames(), names);
    }

    void aLevelIsMadeEasierAndIntoALogicPuzzle()
    {
        const Home home;
        EditorSandbox app(home);
        app.editOpenLevel();
        LevelSimplifier& simplifier = *app.editor().simplifier();
        const auto looseChips = [&] { return must(app.editor().draft().puzzle).chipCount(); };
        await([&] { return simplifier.canMakeEasier(); });
        simplifier.makeEasier();
        QCOMPARE(looseChips(), 7);
        app.document().history().undo();
        QCOMPARE(looseChips(), 8);

        await([&] { return simplifier.canMakeLogic(); });
        simplifier.makeLogic();
        await([&] { return !simplifier.isSearching(); });
        SearchBudget unlimited;
        QVERIFY(explain(must(app.editor().draft().puzzle), unlimited).isComplete);
    }

    void aCopiedTangramHidesItsSolutionUntilAsked()
    {
        const Home home;
        {
            EditorSandbox app(home);
            app.goTo("tangram", 0);
            app.editOpenLevel();
            QVERIFY(app.document().hidesSolution());
        }
        EditorSandbox app(home);
        await([&] { return app.editor().mode() == LevelEditor::Editing; });
        QVERIFY(app.document().hidesSolution() && app.position().placedChips().empty());
        QVERIFY(app.document().picture().canConvert<std::optional<Puzzle>>());
        app.document().revealChips();
        QCOMPARE(app.position().placedChips().size(), 7U);
    }

    void tryingACopyTouchesNoSaveAndNoRecord()
    {
        const Home home;
        Sandbox(home).session().play(dropAt(Square, 1, 1));
        const auto before = progressIn(home);
        {
            EditorSandbox app(home);
            app.editOpenLevel();
            QCOMPARE(app.document().packName(), "My levels");
            app.editor().tryLevel();
            QCOMPARE(app.session().moves(), 0);
            app.solve();
            QCOMPARE(app.session().phase(), Session::Finished);
            app.game().newPuzzle();
            QCOMPARE(app.editor().mode(), LevelEditor::Editing);
            app.editor().goBack();
            await([&] { return app.session().moves() == 1; });
            QCOMPARE(app.level(), LevelId("classic", 0));
        }
        QCOMPARE(progressIn(home), before);
    }

    void anotherPuzzleNeverGetsIntoTheTangramBeingEdited_data()
    {
        QTest::addColumn<bool>("resumesRace");
        QTest::newRow("a race is resumed") << true;
        QTest::newRow("another part opens a puzzle") << false;
    }

    void anotherPuzzleNeverGetsIntoTheTangramBeingEdited()
    {
        QFETCH(const bool, resumesRace);
        const Home home;
        EditorSandbox app(home);
        app.run("race");
        app.game().race()->startTurn();
        app.run("newPuzzle");
        app.editor().beginPack();
        app.editor().chipPalette()->chooseSet(3);
        const BoardDraft tangram = app.editor().draft().boardDraft;

        if (resumesRace)
            app.run("undoRemoval");
        else
            app.game().freeTable()->chooseSet(0);
        await([&] { return !app.position().puzzle().isTangram(); });
        app.session().play(dropAt(0, -2, 2));
        QCOMPARE(app.editor().mode(), LevelEditor::Closed);
        QCOMPARE(app.game().race()->isOnBoard(), resumesRace);
        QVERIFY(app.editor().draft().boardDraft == tangram);
    }

    void aSharedTangramIsOnlyItsOutline()
    {
        const Home home;
        EditorSandbox app(home);
        app.editor().beginPack();
        app.editor().chipPalette()->chooseSet(3);
        QCOMPARE(app.editor().draft().status, LevelStatus::Incomplete);
        const Puzzle triangle = tangramOf(bigTriangle);
        const std::vector<PlacedChips> solutions = allSolutionsOf(triangle);
        for (const PlacedChip& placedChip : solutions.back())
            app.session().play({Move::Kind::Drop, placedChip.chip,
                                placedChip.pose.movedTo(placedChip.pose.centre + Point{1.5, 1.5})});
        app.awaitSolutions(12);
        app.run("copyCode");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "baibian:chips:1:shape,0:0/4:4/0:4,4500,tangram");
        app.game().share();
        QVERIFY(!app.exporter().canSaveMap());
        app.save(&ExportController::savePack, home.path("a.baibian"));
        QVERIFY(contentOf(home.path("a.baibian")).contains("[[[0,0],[4,4],[0,4]]]"));

        app.document().history().undo();
        QCOMPARE(app.position().placedChips().size(), 6U);
    }

    void exportsKeepNamesAndSayWhatTheyLeaveOut()
    {
        const Home home;
        EditorSandbox app(home);
        app.editOpenLevel();
        app.document().setLevelName(oddName);
        app.document().duplicate();
        app.editor().gridEdit()->resize(7, 6);
        app.editor().gridEdit()->beginStroke(6, 0);
        app.editor().gridEdit()->strokeTo(6, 5);
        await([&] { return app.editor().checker()->isSolvable(); });
        app.document().add();

        app.game().share();
        app.save(&ExportController::saveMap, home.path("map.txt"));
        QCOMPARE(app.notices().details().size(), 1);
        QVERIFY(app.notices().details().first().contains(oddName));
        QCOMPARE(contentOf(home.path("map.txt")),
                 letterELine + " # " + oddName + " / " + oddName + '\n');

        app.game().share();
        app.save(&ExportController::savePack, home.path("a.baibian"));
        const auto pack = readLevelFile(home.path("a.baibian"));
        QCOMPARE(pack->levels.size(), 2U);
        QCOMPARE(pack->levels.back().name.text(), oddName);

        app.game().share();
        app.save(&ExportController::savePack, home.path("nowhere/a.baibian"));
        QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
    }

    void aNameNeverBecomesAPath()
    {
        QCOMPARE(fileNameFor("../x"), "x");
        QCOMPARE(fileNameFor("C:\\a\n<b>猫"), "C a b 猫");
        QCOMPARE(fileNameFor(".."), "Baibian");
    }
};

const TestRegistration<TestChipsEditor> chipsEditorTest;

} // namespace baibian::chips

#include "tst_chips_editor.moc"
