#include "engine/chips/solutions.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"
#include "files/chips/map_format.h"
#include "files/core/input.h"
#include "files/core/language.h"
#include "support/chips_examples.h"
#include "support/helpers.h"
#include "support/test_registry.h"

#include <QStringEncoder>

#include <set>

namespace baibian::chips {

namespace {

Result<Pack, InputError> parse(const QByteArray& bytes)
{
    return parseLevelFile(decodeText(bytes));
}

QByteArray withSeparator(const QByteArray& separator)
{
    return QByteArray(letterELine).replace(",", separator);
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool marked)
{
    using Flag = QStringConverter::Flag;
    return QStringEncoder(encoding, marked ? Flag::WriteBom : Flag::Default)(text);
}

} // namespace

class TestChipsMapFormat : public QObject {
    Q_OBJECT

private slots:
    void everyNameComesBackAsItWasWritten()
    {
        for (const QString name :
             {"1/1", "Wait;", "猫/狗", "a / a", "\"baibian-pack\"", "#1, #2,"}) {
            const auto pack = parseLevelFile(mapLineOf(letterE(), LocalizedName(name)));
            QCOMPARE(pack->levels.front().name.text(QLocale::English), name);
            QCOMPARE(pack->levels.front().name.text(QLocale::Chinese), name);
        }
    }

    void initTestCase() { installTranslations(); }

    void readsAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) {
            QTest::newRow(name) << bytes;
        };
        const QByteArray named = letterELine + " # Earth / 土";
        const QString two = QString::fromUtf8(named + '\n' + named + '\n');
        const auto twice = [](const QByteArray& values) {
            const QByteArray line = values + "#Earth/土";
            return QByteArray(line + '\n' + line);
        };
        add("clean", two.toUtf8());
        add("Markdown fence", "```\n" + two.toUtf8() + "```\n");
        add("CRLF", named + "\r\n" + named + "\r\n");
        add("CR", named + '\r' + named);
        add("UTF-8 BOM", encoded(two, QStringConverter::Utf8, true));
        add("UTF-16 LE", encoded(two, QStringConverter::Utf16LE, true));
        add("UTF-16 BE", encoded(two, QStringConverter::Utf16BE, true));
        add("UTF-16 LE, no BOM", encoded(two, QStringConverter::Utf16LE, false));
        add("UTF-16 BE, no BOM", encoded(two, QStringConverter::Utf16BE, false));
        add("UTF-16 LE, no BOM, Chinese title",
            encoded("一些关卡\n" + two, QStringConverter::Utf16LE, false));
        add("GBK", twice(withSeparator("\xa3\xac")).replace("土", "\xcd\xc1"));
        add("full-width commas", twice(withSeparator("，")));
        add("full-width digits", twice(withSeparator("，").replace('1', "１").replace('0', "０")));
        add("semicolons", twice(withSeparator(";")));
        add("tabs", twice(withSeparator("\t")));
        add("spaces", twice(withSeparator(" ")));
        add("no separators", twice(withSeparator("")));
        add("decimals", twice(withSeparator(".0, ")));
        add("exponents", twice(withSeparator("E+00,")));
        add("a stray byte", "caf\xe9\n" + twice(withSeparator("，")));
        add("no last comma", twice(letterELine.chopped(1)));
        const QByteArray quoted = '"' + withSeparator("\",\"") + "# Earth / 土\",\"\",\"\"\n";
        add("quoted and padded", quoted + quoted);
        add("empty rows", "\n,,,,\n" + named + "\n \t\n;;;\n" + named + "\n\n");
        add("title", "My levels, part 1\n\n" + two.toUtf8());
        add("column numbers", "1,2,3,4,5,6,7,8,9,10,11,12\n" + two.toUtf8());
        add("comments", "# mine\n" + named + "\n# more\n" + named);
    }

    void readsAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        const auto pack = parse(bytes);
        QVERIFY(pack);
        QCOMPARE(pack->levels.size(), 2U);
        for (const Level& level : pack->levels) {
            QVERIFY(level.puzzle);
            QCOMPARE(rowsOf(*level.puzzle), letterERows);
            QCOMPARE(level.name.text(QLocale("en")), "Earth");
            QCOMPARE(level.name.text(QLocale("zh_CN")), "土");
        }
    }

    void namesStayAsTyped()
    {
        for (const char* name : {"1/2", "Yes / No", "<b>%1</b>", "No. #1", "Say \"hi\"", "Ａ, b"})
            QCOMPARE(parse(letterELine + "# " + name)->levels[0].name.text(), name);
    }

    void badLevelsGetTheirLineAndCause()
    {
        const auto pack = parse(letterELine + "\n\n" + QByteArray("1,").repeated(36) + "\n1,0,1\n"
                                + QByteArray(letterELine).replace(4, 1, "2") + "\nthe end\n"
                                + letterELine + '#' + QByteArray(201, 'x') + '\n' + letterELine);
        QStringList reports;
        for (const Level& level : pack->levels)
            reports << QString::number(level.line) + ": "
                           + (level.puzzle ? "ok" : level.puzzle.error());
        QCOMPARE(
            reports,
            (QStringList{"1: ok", "3: 36 cells to fill, but the chips cover 28",
                         "4: 3 values, but a level has 36", "5: value 3 is “2”, but must be 0 or 1",
                         "6: value 1 is “the”, but must be 0 or 1",
                         "7: its name is longer than the limit of 200 characters", "8: ok"}));
    }

    void aSlipInTheFirstLevelIsNotTakenForATitle()
    {
        for (const QByteArray& first :
             {QByteArray(letterELine).replace(0, 1, "l"), withSeparator("").replace(12, 1, "O"),
              QByteArray(letterELine).replace('1', '2'), withSeparator("."),
              QByteArray(letterELine).replace(0, 1, "#DIV/0!")}) {
            const auto pack = parse(first + '\n' + letterELine);
            QCOMPARE(pack->levels.size(), 2U);
            QVERIFY(pack->levels[0].puzzle.error().startsWith("value 1 is"));
        }
    }

    void wrongFilesGetOneRefusal()
    {
        const Home home;
        QCOMPARE(parse(" \n").error().cause, "it holds no levels");
        QVERIFY(parse("Dear diary,\nday 1 was fine.\n").error().cause.startsWith("it is neither"));
        QCOMPARE(parse(QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", 20)).error().cause,
                 "it is not a text file");
        QCOMPARE(readLevelFile(home.path("none")).error().cause, "there is no such file");
        QCOMPARE(readLevelFile(home.path("")).error().cause, "it is a folder, not a file");

        const QString huge = home.write("huge.txt", letterELine);
        QVERIFY(QFile::resize(huge, maxTextFileMiB * 1024 * 1024 + 1));
        QCOMPARE(readLevelFile(huge).error().cause, "it is larger than the limit of 64 MiB");
    }

    void holdsUpToItsLimitOfLevels()
    {
        const QByteArray full = (letterELine + '\n').repeated(maxLevels);
        QCOMPARE(std::ssize(parse(full)->levels), maxLevels);
        QVERIFY(parse(full + letterELine).error().cause.contains("more than the limit"));
    }

    void theClassicLevelsAreNamedDifferentAndEverHarder()
    {
        const Pack pack = BundledPack::find("classic")->read();
        QCOMPARE(pack.levels.size(), 55U);
        std::set<Shape> pictures;
        QSet<QString> names;
        std::vector<std::uint64_t> solutions;
        for (const Level& level : pack.levels) {
            QVERIFY(level.puzzle);
            pictures.insert(Shape(level.puzzle->board().cellsOf(CellType::Fixed)).canonical());
            names << level.name.text(QLocale("en")) << level.name.text(QLocale("zh_CN"));
            SearchBudget budget;
            solutions.push_back(countSolutions(*level.puzzle, Counting::All, budget));
        }
        QCOMPARE(pictures.size(), 55U);
        QCOMPARE(names.size(), 110);
        QCOMPARE(std::vector(solutions.begin(), solutions.begin() + 3),
                 (std::vector<std::uint64_t>{67, 51, 86}));
        QVERIFY(std::is_sorted(solutions.begin() + 3, solutions.end(), std::greater{}));
        QVERIFY(solutions.back() > 0);
    }
};

const TestRegistration<TestChipsMapFormat> chipsMapFormatTest;

} // namespace baibian::chips

#include "tst_chips_map_format.moc"
