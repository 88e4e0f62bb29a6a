#include "engine/chips/notation.h"
#include "files/chips/level_file.h"
#include "files/core/language.h"
#include "files/core/output.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>

namespace baibian::chips {

namespace {

constexpr auto oddName = "<b>%1</b> ../x 猫";

class Maker : public Sandbox {
public:
    using Sandbox::Sandbox;

    Editor& editor() { return *game().editor(); }
    Workbook& workbook() { return *editor().workbook(); }
    Exporter& exporter() { return *game().exporter(); }

    void awaitVerdict(const QString& verdict)
    {
        await([&] { return editor().inspector()->verdict() == verdict; });
    }

    void paint(const Board& picture)
    {
        for (const Cell cell : picture.cellsOf(Ground::Fixed))
            editor().easel()->beginStroke(cell.column, cell.row);
    }

    void editOpenLevel()
    {
        game().edit();
        await([&] {
            return editor().mode() == Editor::Editing && editor().inspector()->isSolvable();
        });
    }

    QStringList levelNames()
    {
        QStringList names;
        for (int row = 0; row < workbook().rowCount(); ++row)
            names.append(workbook().index(row).data(Workbook::NameRole).toString());
        return names;
    }

    /// Answers the question where to save, and waits for the end.
    void save(void (Exporter::*what)(), const QString& path)
    {
        QObject::connect(
            &game(), &Game::wantsToSave, &game(),
            [&](const SaveRequest& request) { request.save(path); }, Qt::SingleShotConnection);
        (exporter().*what)();
        await([&] { return !exporter().isBusy(); });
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

    void saysAtOnceWhatAPictureLacksAndHowHardItIs()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        Easel& easel = *app.editor().easel();
        const QAbstractItemModelTester tester(&easel);
        QCOMPARE(app.editor().inspector()->verdict(), "8 open cells too many: the chips cover 28.");
        easel.beginStroke(0, 0);
        easel.strokeTo(9, 0);
        easel.strokeTo(5, 0);
        easel.strokeTo(5, 3);
        QCOMPARE(app.editor().inspector()->verdict(), "1 open cell too few: the chips cover 28.");
        app.workbook().undo();
        QVERIFY(!app.workbook().canUndo());
        app.paint(letterE().board());
        app.awaitVerdict("Solvable · 67 solutions · Easy");
    }

    void anUnsolvableLevelStaysADraftUntilItIsMended()
    {
        const Home home;
        {
            Maker app(home);
            app.editor().beginPack();
            app.paint(puzzleOf(".#..../#...../..##../..##../..##../......").board());
            await([&] { return app.editor().inspector()->canMend(); });
            app.editor().tryLevel();
            QCOMPARE(app.editor().mode(), Editor::Editing);
            QCOMPARE(app.game().puzzleCode(), "");
            app.editor().goBack();
        }
        Maker app(home);
        Gallery& gallery = *app.game().gallery();
        gallery.setShown(true);
        gallery.showPack(static_cast<int>(gallery.packNames().indexOf("My levels")));
        await([&] { return gallery.progress() == "1 draft"; });
        QCOMPARE(gallery.rowCount(), 0);

        app.game().edit();
        await([&] { return app.editor().inspector()->canMend(); });
        app.editor().inspector()->mend();
        await([&] { return app.editor().inspector()->isSolvable(); });
        app.editor().goBack();
        QCOMPARE(gallery.progress(), "0 of 1 solved");
    }

    void aDraftIsOnDiskWhileTheEditorIsStillOpen()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        app.workbook().setLevelName(oddName);
        app.editor().easel()->beginStroke(2, 3);
        const QString file = home.dataPath("chips/packs/" + app.workbook().id() + ".json");
        await([&] {
            return QFile::exists(file) && QFile::exists(home.path("config/baibian/settings.json"));
        });

        const Home asIfKilled;
        QDir().mkpath(asIfKilled.dataPath("chips/packs"));
        QFile::copy(file, asIfKilled.dataPath("chips/packs/" + QFileInfo(file).fileName()));
        copyFolder(home.path("config"), asIfKilled.path("config"));
        Maker again(asIfKilled);
        await([&] { return again.editor().mode() == Editor::Editing; });
        QCOMPARE(again.workbook().levelName(), oddName);
        QVERIFY(again.editor().draft().sketch == app.editor().draft().sketch);
    }

    void levelsAreAddedCopiedMovedAndDeletedAndEachStepIsUndone()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        Workbook& workbook = app.workbook();
        const QAbstractItemModelTester tester(&workbook);
        QList<QStringList> stages{app.levelNames()};
        const auto expect = [&](const QStringList& names) {
            QCOMPARE(app.levelNames(), names);
            stages.append(names);
        };
        workbook.setLevelName("o");
        workbook.setLevelName("one");
        expect({"one"});
        workbook.add();
        expect({"one", "Level 2"});
        workbook.setCurrent(0);
        workbook.duplicate();
        expect({"one", "one", "Level 3"});
        workbook.moveTo(2);
        expect({"one", "Level 2", "one"});
        workbook.setCurrent(0);
        workbook.remove();
        expect({"Level 1", "one"});
        for (stages.removeLast(); !stages.isEmpty();) {
            workbook.undo();
            QCOMPARE(app.levelNames(), stages.takeLast());
        }
        workbook.remove();
        QCOMPARE(workbook.rowCount(), 1);
    }

    void aChipThatIsLeftOutCanBePutBack()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        ChipBox& box = *app.editor().chipBox();
        box.chooseSet(2);
        QCOMPARE(app.editor().easel()->columns(), 8);
        for (int chip = 0; chip < 12; ++chip)
            box.toggle(chip);
        QCOMPARE(app.editor().inspector()->verdict(), "59 open cells too many: the chips cover 5.");
        for (int chip = 0; chip < 11; ++chip)
            box.toggle(chip);
        QCOMPARE(std::get<GridSketch>(app.editor().draft().sketch).chips,
                 ChipSet::named("pentominoes"));
    }

    void choosingAnotherKindOfChipsLosesNoWork()
    {
        const Home home;
        Maker app(home);
        app.editOpenLevel();
        const Sketch picture = app.editor().draft().sketch;
        app.editor().chipBox()->chooseSet(3);
        app.editor().chipBox()->chooseSet(1);
        QCOMPARE(app.workbook().rowCount(), 2);
        QVERIFY(app.workbook().book().drafts.first().sketch == picture);
    }

    void levelsWithChipsOfTheirOwnOpenAfterAnyOther()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        for (const Puzzle& puzzle : {puzzleOf("......", "######"), puzzleOf(".....", "#####")}) {
            app.workbook().insert({Draft({}, FigureSketch::blank())});
            app.workbook().insert({Draft({}, GridSketch{puzzle.board(), puzzle.sharedChipSet()})});
            QCOMPARE(app.editor().chipBox()->set(), puzzle.board().size() == 5 ? 2 : -1);
        }
    }

    void aCopiedPackCanBeDeletedAndStaysAway()
    {
        const Home home;
        {
            Maker app(home);
            app.game().gallery()->setShown(true);
            app.editOpenLevel();
            QCOMPARE(app.workbook().rowCount(), 55);
            app.editor().goBack();
            app.game().gallery()->removePack();
            QCOMPARE(app.notices().text(), "Deleted “Classic (copy)”.");
        }
        QCOMPARE(Maker(home).game().gallery()->packNames().size(), 6);
    }

    void aWorksheetIsFinishedThoughAnotherLevelOpens()
    {
        const Home home;
        Maker app(home);
        app.game().share();
        connect(&app.game(), &Game::wantsToSave,
                [&](const SaveRequest& request) { request.save(home.path("a.pdf")); });
        app.exporter().saveWorksheet();
        app.game().gallery()->choose(3);
        QVERIFY(!app.exporter().isShown());
        await([&] { return app.notices().text() == "Saved “a.pdf”."; });
    }

    void tryingACopyTouchesNoSaveAndNoRecord()
    {
        const Home home;
        Sandbox(home).session().play(dropAt(Square, 1, 1));
        const auto before = progressIn(home);
        {
            Maker app(home);
            app.editOpenLevel();
            QCOMPARE(app.workbook().packName(), "My levels");
            app.editor().tryLevel();
            QCOMPARE(app.session().moves(), 0);
            app.solve();
            QCOMPARE(app.session().phase(), Session::Finished);
            app.game().newPuzzle();
            QCOMPARE(app.editor().mode(), Editor::Editing);
            app.editor().goBack();
            await([&] { return app.session().moves() == 1; });
            QCOMPARE(app.game().caption(), "Classic · 1 of 55");
        }
        QCOMPARE(progressIn(home), before);
    }

    void aSharedTangramIsOnlyItsOutline()
    {
        const Home home;
        Maker app(home);
        app.editor().beginPack();
        app.editor().chipBox()->chooseSet(3);
        QCOMPARE(app.editor().inspector()->verdict(), "Lay 7 more chips on the mat.");
        const Puzzle triangle = tangramOf(bigTriangle);
        const std::vector<Seats> solutions = allSolutionsOf(triangle);
        for (const Seat& seat : solutions.back())
            app.session().play({Move::Kind::Drop, seat.chip,
                                seat.pose.movedTo(seat.pose.centre + Point{1.5, 1.5})});
        app.awaitVerdict("Solvable · 12 solutions");
        QCOMPARE(app.game().puzzleCode(), "baibian:chips:1:shape,0:0/4:4/0:4,4500,tangram");
        app.game().share();
        QVERIFY(app.exporter().mapObstacle().contains("it is a tangram"));
        app.save(&Exporter::savePack, home.path("a.baibian"));
        QVERIFY(contentOf(home.path("a.baibian")).contains("[[[0,0],[4,4],[0,4]]]"));

        app.workbook().undo();
        QCOMPARE(app.position().seats().size(), 6U);
    }

    void exportsKeepNamesAndSayWhatTheyLeaveOut()
    {
        const Home home;
        Maker app(home);
        app.editOpenLevel();
        app.workbook().setLevelName(oddName);
        app.workbook().duplicate();
        app.editor().easel()->resize(7, 6);
        app.editor().easel()->beginStroke(6, 0);
        app.editor().easel()->strokeTo(6, 5);
        await([&] { return app.editor().inspector()->isSolvable(); });
        app.workbook().add();

        app.game().share();
        QCOMPARE(app.exporter().extent(), "2 levels, without 1 draft");
        app.save(&Exporter::saveMap, home.path("map.txt"));
        QCOMPARE(app.notices().details(),
                 QStringList("level 2 “" + QString(oddName)
                             + "”: its board is 7×6, and map.txt holds only 6×6"));
        QCOMPARE(contentOf(home.path("map.txt")),
                 letterELine + " # " + oddName + " / " + oddName + '\n');

        app.game().share();
        app.save(&Exporter::savePack, home.path("a.baibian"));
        const auto pack = readLevelFile(home.path("a.baibian"));
        QCOMPARE(pack->levels.size(), 2U);
        QCOMPARE(pack->levels.back().name.text(), oddName);

        app.game().share();
        app.exporter().setLetter(true);
        app.save(&Exporter::saveWorksheet, home.path("a.pdf"));
        QVERIFY(contentOf(home.path("a.pdf")).contains("/MediaBox [0 0 612"));

        app.game().share();
        app.save(&Exporter::savePack, home.path("nowhere/a.baibian"));
        QVERIFY(app.notices().text().startsWith("“a.baibian” can’t be written: "));
    }

    void aCancelledWorksheetLeavesTheOldFile()
    {
        const Home home;
        const QString path = home.write("a.pdf", "old");
        std::stop_source stop;
        stop.request_stop();
        const PackExport job{PackExport::Kind::Worksheet, {{}, {{{}, 0, letterE()}}}};
        QVERIFY(!job.writeTo(path, stop.get_token()).isFlawless);
        QCOMPARE(contentOf(path), "old");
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
