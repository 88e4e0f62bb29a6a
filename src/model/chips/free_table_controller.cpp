#include "model/chips/free_table_controller.h"

#include "files/chips/playable_pack.h"
#include "model/chips/editor/chip_palette_model.h"
#include "paint/chips/figure_picture.h"

#include <cmath>

namespace baibian::chips {
namespace {

// Returns a mat with about three times the area of the chips.
Puzzle matFor(const SharedChipSet& chips)
{
    const int side = static_cast<int>(std::ceil(std::sqrt(2.8 * chips->area())));
    return *Puzzle::makeMat(std::clamp(side, 8, maxSide), eighthTurn, chips);
}

} // namespace

FreeTableController::FreeTableController(ChipsSession& session, const AppServices& services)
    : m_session(session), m_settings(services.settings), m_output(services.output)
{
    const QJsonObject stored = m_settings.values().value(QLatin1String(setting)).toObject();
    if (const auto mat = parseMat(stored["mat"].toString().toStdString()))
        m_chips = mat->fullSet();
    if (m_chips->name().empty())
        m_customChips = m_chips;
    m_isShowing = stored["showing"].toBool();
}

void FreeTableController::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Opened)
        emit changed();
}

void FreeTableController::resume()
{
    if (m_isShowing)
        open();
}

void FreeTableController::show(const SharedChipSet& levelChips)
{
    if (levelChips->name().empty() && !levelChips->isTangram()) {
        if (m_chips == m_customChips)
            m_chips = levelChips;
        m_customChips = levelChips;
        emit setsChanged();
    }
    open();
}

QStringList FreeTableController::setNames() const
{
    QStringList names = ChipPaletteModel::setNames();
    if (m_customChips)
        names.append(tr("This level"));
    return names;
}

int FreeTableController::set() const
{
    const std::vector<SharedChipSet> all = sets();
    return static_cast<int>(std::ranges::find(all, m_chips) - all.begin());
}

void FreeTableController::chooseSet(int set)
{
    m_chips = sets().at(set);
    open();
}

void FreeTableController::savePicture()
{
    if (!hasFigure())
        return;
    m_output.askToSave({{tr("PNG picture"), "png"}, {tr("SVG drawing"), "svg"}}, tr("My picture"),
                       [mat = m_session.position()](const QString& suffix) {
                           return ExportedFile{suffix == "svg" ? figureAsSvg(mat)
                                                               : figureAsPng(mat)};
                       });
}

std::vector<SharedChipSet> FreeTableController::sets() const
{
    std::vector<SharedChipSet> all = ChipSet::namedSets();
    if (m_customChips)
        all.push_back(m_customChips);
    return all;
}

void FreeTableController::open()
{
    const Puzzle mat = matFor(m_chips);
    m_session.open(keyPrefix + keyOf(mat), Position(mat));
    save(true);
}

void FreeTableController::save(bool isShowing)
{
    const bool wasShowing = std::exchange(m_isShowing, isShowing);
    if (!wasShowing && !isShowing)
        return;
    m_settings.setValue(setting,
                        QJsonObject{{"mat", QString::fromStdString(puzzleText(matFor(m_chips)))},
                                    {"showing", isShowing}});
}

} // namespace baibian::chips
