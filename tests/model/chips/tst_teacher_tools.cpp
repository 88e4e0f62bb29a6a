#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QImage>
#include <QPdfWriter>

namespace baibian::chips {

class TestTeacherTools : public QObject {
    Q_OBJECT

    static QStringList namesIn(const WorksheetLevelList& levels)
    {
        QStringList names;
        for (int row = 0; row < levels.rowCount(); ++row)
            names.append(levels.index(row).data(WorksheetLevelList::NameRole).toString());
        return names;
    }

    static qsizetype pagesOf(const QString& path) { return contentOf(path).count("/Type /Page\n"); }

private slots:
    void init() { failOnWarnings(); }

    void levelsAreTickedGeneratedReorderedAndCleared()
    {
        const Home home;
        Sandbox app(home);
        WorksheetController& builder = *app.game().worksheet();
        WorksheetLevelList& levels = *builder.levels();
        const QAbstractItemModelTester listTester(&levels);
        app.run("worksheet");
        builder.picker()->toggle(0);
        builder.picker()->toggle(2);
        app.game().levelList()->showPackWithId("tangram");
        await([&] { return app.game().levelList()->packId() == "tangram"; });
        builder.picker()->toggle(0);
        builder.picker()->toggle(1);
        builder.picker()->toggle(0);
        QVERIFY(builder.picker()->index(1, 0).data(WorksheetLevelPickerModel::TickedRole).toBool());
        const QStringList names = namesIn(levels);
        QCOMPARE(names.size(), 3);

        levels.move(0, 2);
        QCOMPARE(namesIn(levels), QStringList({names[1], names[2], names[0]}));
        levels.addGenerated(static_cast<int>(std::ssize(grades)) - 1, 10);
        await([&] {
            return builder.pageCount() > 0 && builder.preview()->sheets()->front().size() == 13;
        });
        QVERIFY(!builder.preview()->sheets()->front().back().steps.empty());

        levels.clear();
        QCOMPARE(levels.rowCount(), 0);
        app.run("undo");
        QCOMPARE(levels.rowCount(), 13);
    }

    void anEditedLevelIsPrintedAsItIsNow()
    {
        const Home home;
        Sandbox app(home);
        LevelEditor& editor = *app.game().editor();
        WorksheetController& builder = *app.game().worksheet();
        app.run("edit");
        await([&] {
            return editor.mode() == LevelEditor::Editing && editor.simplifier()->canMakeEasier();
        });
        app.run("share");
        app.game().exporter()->makeWorksheet();
        app.controller().goBack();
        editor.document()->setLevelName("Monday");
        editor.simplifier()->makeEasier();
        await([&] { return editor.document()->draftPack().levelOfDraft(0) == 0; });
        app.run("worksheet");
        await([&] { return builder.pageCount() > 0; });
        const WorksheetLevel& printed = builder.preview()->sheets()->front().front();
        QCOMPARE(printed.level.name.text(), "Monday");
        QCOMPARE(printed.puzzle().chipCount(), 7);
    }

    void theFileThePrinterAndThePreviewGetTheSamePages()
    {
        const Home home;
        {
            Sandbox app(home);
            WorksheetController& builder = *app.game().worksheet();
            app.game().share();
            app.game().exporter()->setWholePack(true);
            app.game().exporter()->makeWorksheet();
            builder.settings()->setProperty("perPage", 6);
            builder.settings()->setProperty("isLetter", true);
            builder.settings()->setProperty("answers", WorksheetSettings::OwnFile);
            await([&] { return builder.pageCount() > 0; });
            QVERIFY(builder.pageCount() >= 10);

            app.saveAs(home.path("a.pdf"), [&] { builder.savePdf(); });
            QCOMPARE(pagesOf(home.path("a.pdf")), builder.pageCount());
            QVERIFY(contentOf(home.path("a.pdf")).contains("/MediaBox [0 0 612"));
            app.saveAs(home.path("answers.pdf"), [&] { builder.saveAnswers(); });
            QVERIFY(pagesOf(home.path("answers.pdf")) > 0
                    && pagesOf(home.path("answers.pdf")) < 10);

            connect(&app.controller().output(), &OutputWriter::printRequested,
                    [&](const PrintRequest& request) {
                        const auto printer = std::make_shared<QPdfWriter>(home.path("printed.pdf"));
                        printer->setPageSize(request.paper);
                        request.print(printer);
                    });
            builder.print();
            // The pages are finished although another level opens.
            app.game().levelList()->choose(3);
            await([&] { return !app.controller().output().isBusy(); });
            QCOMPARE(pagesOf(home.path("printed.pdf")), builder.pageCount());
        }
        Sandbox app(home);
        const WorksheetOptions remembered = app.game().worksheet()->settings()->options();
        QCOMPARE(remembered.perPage, 6);
        QCOMPARE(remembered.paper.id(), QPageSize::Letter);
        QCOMPARE(remembered.answers, WorksheetOptions::Answers::None);
    }

    void theFreeTableIsKeptAndBecomesAPictureOrALevel()
    {
        const Home home;
        {
            Sandbox app(home);
            app.run("freeTable");
            app.game().freeTable()->chooseSet(0);
            await([&] {
                return app.game().freeTable()->isOnBoard()
                       && app.position().puzzle().chipCount() == 8;
            });
            QVERIFY(!app.game().command("hint")->isVisible()
                    && !app.game().command("savePicture")->isEnabled());
            app.session().play(dropAt(Square, 1, 1));
            app.session().play(dropAt(Square, 3, 3));
        }
        Sandbox app(home);
        await([&] { return app.game().freeTable()->hasFigure(); });
        app.saveAs(home.path("a.png"), [&] { app.run("savePicture"); });
        const QImage picture(home.path("a.png"));
        QVERIFY(picture.width() > 500 && picture.width() == picture.height());
        app.saveAs(home.path("a.svg"), [&] { app.run("savePicture"); });
        QVERIFY(contentOf(home.path("a.svg")).contains("<path")
                && !contentOf(home.path("a.svg")).contains("<image"));

        app.run("newPuzzle");
        LevelEditor& editor = *app.game().editor();
        await([&] {
            return editor.mode() == LevelEditor::Editing && editor.checker()->isSolvable();
        });
        QCOMPARE(must(editor.draft().puzzle).chipCount(), 1);
        QVERIFY(app.session().records().isEmpty());
    }

    void theResultsShowEveryPlayerAgainstEveryLevel()
    {
        const Home home;
        Sandbox app(home);
        app.solve();
        app.switchTo(app.players().add({"=1+1", "fox"}));
        app.goTo("classic", 1);
        app.askForHint();
        app.solve();
        app.players().add({"小明", "cat"});

        ClassResultsModel& results = *app.game().results();
        app.run("results");
        await([&] { return results.rowCount() == 3; });
        QCOMPARE(results.columnCount(), 55);
        QStringList solved;
        for (int cell = 0; cell < 3 * 55; ++cell) {
            const QModelIndex index = results.index(cell % 3, cell / 3);
            if (index.data(ClassResultsModel::SolvedRole).toBool())
                solved << index.data(ClassResultsModel::PlayerRole).toString()
                              + (index.data(ClassResultsModel::AssistedRole).toBool() ? " assisted"
                                                                                      : "");
        }
        QCOMPARE(solved, QStringList({app.players().all().first()->name(), "=1+1 assisted"}));

        app.saveAs(home.path("a.csv"), [&] { results.saveCsv(); });
        const QString csv = QString::fromUtf8(contentOf(home.path("a.csv")));
        QVERIFY(csv.contains("\r\n\"'=1+1\",1,0,,,1,") && csv.contains("\r\n\"小明\",0,0,,,0,"));
    }
};

const TestRegistration<TestTeacherTools> teacherToolsTest;

} // namespace baibian::chips

#include "tst_teacher_tools.moc"
