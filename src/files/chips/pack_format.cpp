#include "files/chips/pack_format.h"

#include "engine/core/text.h"
#include "files/chips/level_error_text.h"
#include "files/core/input.h"
#include "files/core/json_scan.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numbers>

namespace baibian::chips {
namespace {

struct PackFormat {
    Q_DECLARE_TR_FUNCTIONS(PackFormat)
};

// The largest level within the other limits has about 1,500 values.
constexpr qsizetype maxValuesInLevel = 5000;
constexpr qsizetype maxValuesOutsideLevels = 1'000'000;

// Reads a board or a chip from a JSON list of rows. `extras` are passed on to its fromRows().
template <class Drawing, class... Extras>
Result<Drawing, QString> readDrawing(const QJsonValue& value, const Extras&... extras)
{
    const QString advice = PackFormat::tr(R"(it must be a list of rows, such as ["##", "#."])");
    if (!value.isArray())
        return advice;
    QStringList rows;
    std::vector<std::string> marks;
    const QJsonArray entries = value.toArray();
    for (const QJsonValueConstRef entry : entries) {
        if (!entry.isString())
            return advice;
        rows.append(entry.toString().trimmed());
        // NFKC turns full-width characters into ASCII, and Latin-1 keeps one byte for each column.
        marks.push_back(
            rows.last().normalized(QString::NormalizationForm_KC).toLatin1().toStdString());
    }
    auto drawing = Drawing::fromRows(marks, extras...);
    if (!drawing)
        return LevelErrorText::of(drawing.error(), rows);
    return std::move(*drawing);
}

Result<SharedChipSet, QString> readChips(const QJsonValue& value)
{
    if (value.isString()) {
        if (SharedChipSet named =
                ChipSet::named(value.toString().trimmed().toLower().toStdString()))
            return named;
        QStringList known;
        for (const SharedChipSet& set : ChipSet::namedSets())
            known.append(QString::fromStdString(set->name()));
        return PackFormat::tr("this version has no chip set “%1”, only %2")
            .arg(excerpt(value.toString()), known.join(", "));
    }
    if (!value.isArray())
        return PackFormat::tr("“chips” must be the name of a set, or a list of chips");

    std::vector<Shape> shapes;
    const QJsonArray entries = value.toArray();
    for (const QJsonValueConstRef entry : entries) {
        const auto shape = readDrawing<Shape>(entry);
        if (!shape)
            return PackFormat::tr("chip %1: %2").arg(shapes.size() + 1).arg(shape.error());
        shapes.push_back(*shape);
    }
    const auto chipSet = ChipSet::fromShapes(shapes);
    if (!chipSet)
        return LevelErrorText::of(chipSet.error());
    return *chipSet;
}

Result<LocalizedName, QString> readName(const QJsonValue& value)
{
    const auto name = LocalizedName::fromJson(value);
    if (!name)
        return PackFormat::tr("“name” must be a text, or one text for each language");
    if (name->isTooLong())
        return LevelErrorText::nameTooLong();
    return *name;
}

Result<std::vector<Polygon>, QString> readPolygons(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    if (list.isEmpty() || !list.first()[0].isArray())
        return PackFormat::tr(
            "“shape” must be a list of polygons, such as [[[0, 0], [4, 0], [4, 4]]]");
    std::vector<Polygon> polygons;
    for (const QJsonValueConstRef entry : list) {
        Polygon& polygon = polygons.emplace_back();
        const QJsonArray corners = entry.toArray();
        for (const QJsonValueConstRef corner : corners) {
            const QJsonArray numbers = corner.toArray();
            if (numbers.size() != 2 || !numbers[0].isDouble() || !numbers[1].isDouble())
                return PackFormat::tr("polygon %1, corner %2: it must be two numbers, as [x, y]")
                    .arg(polygons.size())
                    .arg(polygon.size() + 1);
            polygon.push_back({numbers[0].toDouble(), numbers[1].toDouble()});
        }
    }
    return polygons;
}

// Replaces rounded multiples of √2 with exact ones. Someone who types 1.41 means √2, and no chip
// would fit 1.41.
void restoreRoots(std::vector<Polygon>& polygons)
{
    const auto isWhole = [](double number) { return std::abs(number - std::round(number)) < 1e-6; };
    std::vector<double*> numbers;
    for (Polygon& polygon : polygons) {
        for (Point& corner : polygon)
            numbers.insert(numbers.end(), {&corner.x, &corner.y});
    }
    double area = 0;
    for (const Polygon& polygon : polygons)
        area += std::abs(areaOf(polygon));
    // If the area is already a multiple of a half, no root was rounded and nothing is changed.
    if (isWhole(2 * area) || !std::ranges::all_of(numbers, [&](const double* number) {
            return isWhole(100 * *number);
        }))
        return;
    for (double* number : numbers) {
        for (const int halves : {1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8, -8}) {
            const double roots = halves * std::numbers::sqrt2 / 2;
            const double exact = roots + std::round(2 * (*number - roots)) / 2;
            if (!isWhole(20 * *number) && std::abs(exact - *number) <= 0.005) {
                *number = exact;
                break;
            }
        }
    }
}

Result<SharedChipSet, QString> readUsedChips(const QJsonValue& value)
{
    if (value.isUndefined())
        return ChipSet::tangram();
    std::vector<std::string> names;
    const QJsonArray entries = value.toArray();
    for (const QJsonValueConstRef entry : entries)
        names.push_back(entry.toString().trimmed().toLower().toStdString());
    if (SharedChipSet chipSet = ChipSet::tangramOf(names))
        return chipSet;
    return PackFormat::tr("“use” must be a list of chips out of these seven: %1")
        .arg(QString::fromStdString(join(ChipSet::tangram()->kindNames(), ' ')).replace(' ', ", "));
}

Result<Puzzle, QString> readTangram(const QJsonObject& level)
{
    // A level's own "chips" must be the tangram set. The pack's "chips" are ignored here, since
    // they are for its grids.
    if (const auto chips = readChips(level["chips"]);
        level.contains("chips") && (!chips || *chips != ChipSet::tangram()))
        return PackFormat::tr("a “shape” can only be filled with the chips “tangram”");
    auto polygons = readPolygons(level["shape"]);
    if (!polygons)
        return polygons.error();
    const auto usedChips = readUsedChips(level["use"]);
    if (!usedChips)
        return usedChips.error();
    restoreRoots(*polygons);
    std::optional<Angle> turnStep;
    if (level.contains("turn"))
        turnStep = qRound(std::clamp(level["turn"].toDouble(), 0.0, 360.0) * fullTurn / 360);
    return makePuzzle(*polygons, turnStep, *usedChips);
}

Result<Puzzle, QString> readPuzzle(const QJsonObject& level,
                                   const Result<SharedChipSet, QString>& packChips)
{
    if (!level.contains("board"))
        return level.contains("shape") ? readTangram(level)
                                       : PackFormat::tr("the level has no “board” or “shape”");
    const auto chipSet = level.contains("chips") ? readChips(level["chips"]) : packChips;
    if (!chipSet)
        return chipSet.error();
    auto grid = readDrawing<GridDraft>(level["board"], *chipSet);
    if (!grid)
        return PackFormat::tr("board: %1").arg(grid.error());
    return makePuzzle(std::move(*grid));
}

QJsonArray textsToJson(const std::vector<std::string>& texts)
{
    QJsonArray array;
    for (const std::string& text : texts)
        array.append(QString::fromStdString(text));
    return array;
}

QJsonObject boardToJson(const Puzzle& puzzle)
{
    if (!puzzle.isTangram())
        return {{"board", textsToJson(rowsWithGivenChips(puzzle.board(), puzzle.givenChips()))}};
    QJsonObject level{{"shape", polygonsToJson(puzzle.silhouette().polygons())},
                      {"turn", 360.0 * puzzle.turnStep() / fullTurn}};
    if (puzzle.chipCount() < puzzle.fullSet()->size())
        level.insert("use", textsToJson(puzzle.chipSet().kindNames()));
    return level;
}

QJsonValue chipsToJson(const ChipSet& chipSet)
{
    if (!chipSet.name().empty())
        return QString::fromStdString(chipSet.name());
    QJsonArray array;
    for (const Chip& chip : chipSet.chips())
        array.append(textsToJson(chip.shape.rows()));
    return array;
}

// Looks for things that people copy along with a pack or type into it, and that JSON does not
// allow.
std::optional<InputError> findForeignText(const QByteArray& json, qsizetype errorOffset)
{
    if (const auto fence = findOutsideStrings(json, {"```", "~~~"})) {
        return InputError{PackFormat::tr("the pack is inside a Markdown fence; delete the lines "
                                         "with %1, and any text outside them")
                              .arg(QString::fromLatin1(json.sliced(*fence, 3))),
                          lineAtOffset(json, *fence)};
    }
    // Only the text up to the error is searched, so that the first mistake is the one named.
    const QByteArray start = json.left(errorOffset + 3);
    if (const auto comment = findOutsideStrings(start, {"//", "/*", "#"})) {
        return InputError{
            PackFormat::tr("JSON allows no comments; delete the comment on this line"),
            lineAtOffset(json, *comment)};
    }
    if (const auto quote = findOutsideStrings(start, {"“", "”", "'"})) {
        return InputError{PackFormat::tr("JSON needs straight double quotes around a text"),
                          lineAtOffset(json, *quote)};
    }
    return std::nullopt;
}

// Overwrites an element with the number 0 and spaces, and keeps its line breaks.
void blankOut(QByteArray& json, const JsonElementSpan& element)
{
    char* const begin = json.data() + element.begin;
    std::replace_if(begin, json.data() + element.end, [](char mark) { return mark != '\n'; }, ' ');
    *begin = '0';
}

QString describe(const QJsonParseError& error, const QByteArray& json)
{
    // Qt's message for a trailing comma, the commonest mistake in a hand-written file, is
    // misleading.
    const QByteArray upToError = json.left(error.offset).trimmed();
    if ((upToError.endsWith(']') || upToError.endsWith('}'))
        && upToError.chopped(1).trimmed().endsWith(','))
        return PackFormat::tr("a comma stands before a closing bracket");
    if (error.error == QJsonParseError::UnterminatedObject
        || error.error == QJsonParseError::UnterminatedArray
        || error.error == QJsonParseError::MissingValueSeparator)
        return PackFormat::tr("a comma or a closing bracket is missing");
    return error.errorString();
}

} // namespace

Result<Pack, InputError> parsePack(const QString& text)
{
    // The sizes are checked before parsing, which would take long and need much memory past them.
    QByteArray json = text.toUtf8();
    const JsonPartSizes outline = outlineOf(json, "levels", maxLevels);
    if (outline.elements.size() > maxLevels)
        return InputError{LevelErrorText::tooManyLevels()};
    if (outline.otherValues > maxValuesOutsideLevels)
        return InputError{
            PackFormat::tr("it holds more than the limit of %L1 values outside its levels")
                .arg(maxValuesOutsideLevels)};
    QList<int> lines;
    for (const JsonElementSpan& level : outline.elements) {
        lines.append(level.line);
        if (level.values > maxValuesInLevel)
            blankOut(json, level);
    }

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        if (const auto foreign = findForeignText(json, error.offset))
            return *foreign;
        return InputError{PackFormat::tr("it is not valid JSON: %1").arg(describe(error, json)),
                          lineAtOffset(json, std::max(0, error.offset - 1))};
    }
    auto pack = packFromJson(document.object(), lines);
    for (qsizetype index = 0;
         pack && index < std::min<qsizetype>(lines.size(), std::ssize(pack->levels)); ++index) {
        if (outline.elements[index].values > maxValuesInLevel)
            pack->levels[index].puzzle =
                PackFormat::tr("it holds more than the limit of %L1 values; a figure may have up "
                               "to %2 corners")
                    .arg(maxValuesInLevel)
                    .arg(maxCorners);
    }
    return pack;
}

Result<Pack, InputError> packFromJson(const QJsonObject& object, const QList<int>& lines)
{
    if (object["format"].toString() != packFormat.name) {
        return InputError{
            PackFormat::tr(R"(it is not a pack, which has "format": "%1")").arg(packFormat.name)};
    }
    if (object["version"].toVariant().toDouble() > packFormat.version)
        return InputError{PackFormat::tr("it needs a newer version of Baibian")};
    const auto packName = readName(object["name"]);
    if (!packName)
        return InputError{packName.error()};
    const QJsonArray levels = object["levels"].toArray();
    if (levels.isEmpty())
        return InputError{LevelErrorText::noLevels()};
    if (levels.size() > maxLevels)
        return InputError{LevelErrorText::tooManyLevels()};

    // If the pack's chips are invalid, only the levels without chips of their own are affected.
    const auto packChips = readChips(object.contains("chips") ? object["chips"] : "classic");
    Pack pack{*packName, {}, LocalizedName::fromJson(object["author"]).value_or(LocalizedName())};
    for (qsizetype index = 0; index < levels.size(); ++index) {
        const QJsonObject level = levels[index].toObject();
        if (const auto name = readName(level["name"]))
            pack.levels.push_back({*name, lines.value(index), readPuzzle(level, packChips),
                                   LevelPresentation::fromJson(level)});
        else
            pack.levels.push_back({{}, lines.value(index), name.error()});
    }
    return pack;
}

QJsonArray polygonsToJson(const std::vector<Polygon>& polygons)
{
    const auto rounded = [](double number) { return std::round(number * 1e5) / 1e5; };
    QJsonArray list;
    for (const Polygon& polygon : polygons) {
        QJsonArray corners;
        for (const Point corner : polygon)
            corners.append(QJsonArray{rounded(corner.x), rounded(corner.y)});
        list.append(corners);
    }
    return list;
}

QJsonObject packToJson(const Pack& pack)
{
    QJsonObject object{
        {"format", packFormat.name}, {"version", packFormat.version}, {"name", pack.name.toJson()}};
    if (!pack.author.isEmpty())
        object.insert("author", pack.author.toJson());
    QJsonArray levels;
    const ChipSet* packChips = nullptr;
    for (const Level& level : pack.levels) {
        if (!level.puzzle)
            continue;
        QJsonObject entry = boardToJson(*level.puzzle);
        if (!level.name.isEmpty())
            entry.insert("name", level.name.toJson());
        level.details.addTo(entry);
        const ChipSet& chipSet = *level.puzzle->fullSet();
        if (packChips == nullptr) {
            packChips = &chipSet;
            object.insert("chips", chipsToJson(chipSet));
        } else if (packChips != &chipSet) {
            entry.insert("chips", chipsToJson(chipSet));
        }
        levels.append(entry);
    }
    object.insert("levels", levels);
    return object;
}

QByteArray packText(const Pack& pack)
{
    const auto compact = [](const QJsonValue& value) {
        return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    };
    const QJsonObject object = packToJson(pack);
    QByteArray text = "{\n";
    for (const char* key : {"format", "version", "name", "author", "chips"}) {
        if (object.contains(key))
            text += "  " + compact(key) + ": " + compact(object[key]) + ",\n";
    }
    QByteArrayList lines;
    const QJsonArray levels = object["levels"].toArray();
    for (const QJsonValueConstRef level : levels)
        lines.append("    " + compact(level));
    return text + "  \"levels\": [\n" + lines.join(",\n") + "\n  ]\n}\n";
}

} // namespace baibian::chips
