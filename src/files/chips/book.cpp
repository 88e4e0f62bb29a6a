#include "files/chips/book.h"

#include "engine/chips/notation.h"

#include <QJsonArray>

namespace baibian::chips {

Draft::Draft(Name levelName, Sketch levelSketch)
    : name(std::move(levelName)), sketch(std::move(levelSketch))
{
    if (auto made = puzzleFrom(sketch))
        puzzle = std::move(*made);
    else
        fitness = Fitness::Incomplete;
}

std::optional<Book> Book::fromJson(const QJsonObject& object)
{
    const auto name = Name::fromJson(object["name"]);
    const QJsonArray entries = object["drafts"].toArray();
    if (!name || entries.isEmpty() || entries.size() > maxDrafts)
        return std::nullopt;
    Book book{*name, {}};
    for (const QJsonValueConstRef value : entries) {
        const QJsonObject entry = value.toObject();
        const auto levelName = Name::fromJson(entry["name"]);
        const auto sketch = parseSketch(entry["sketch"].toString().toStdString());
        if (!levelName || !sketch)
            return std::nullopt;
        Draft& draft = book.drafts.emplace_back(*levelName, *sketch);
        if (draft.puzzle && entry["solvable"].toBool())
            draft.fitness = Fitness::Solvable;
    }
    return book;
}

QJsonObject Book::toJson() const
{
    QJsonArray entries;
    for (const Draft& draft : drafts) {
        entries.append(QJsonObject{{"name", draft.name.toJson()},
                                   {"sketch", QString::fromStdString(sketchText(draft.sketch))},
                                   {"solvable", draft.fitness == Fitness::Solvable}});
    }
    return {{"name", name.toJson()}, {"drafts", entries}};
}

Pack Book::pack() const
{
    Pack playable{name, {}};
    for (const Draft& draft : drafts) {
        if (draft.puzzle && draft.fitness == Fitness::Solvable)
            playable.levels.push_back({draft.name, 0, *draft.puzzle});
    }
    return playable;
}

int Book::draftOfLevel(int level) const
{
    for (int index = 0; index < drafts.size(); ++index) {
        if (drafts[index].fitness == Fitness::Solvable && level-- == 0)
            return index;
    }
    return 0;
}

int Book::levelOfDraft(int draft) const
{
    if (drafts[draft].fitness != Fitness::Solvable)
        return -1;
    return static_cast<int>(
        std::ranges::count(drafts.first(draft), Fitness::Solvable, &Draft::fitness));
}

} // namespace baibian::chips
