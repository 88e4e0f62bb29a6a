#pragma once

#include "model/chips/pack_library.h"
#include "model/core/notices.h"

namespace baibian::chips {

class PackImport;

/// Takes levels from a file or a puzzle code into the library, and tells the player how that went.
class Inbox : public QObject {
    Q_OBJECT

public:
    Inbox(PackLibrary& library, Notices& notices) : m_library(library), m_notices(notices) {}

    /// Either one cancels what is being opened.
    void openFile(const QString& path);
    void openCode(const QString& payload);

signals:
    /// Something playable has come, and the library is about to be searched or changed.
    void accepted();
    void packArrived(const baibian::chips::SharedPack& pack);
    void levelArrived(const baibian::chips::LevelRef& place);

private:
    void takeImport(const PackImport& import);
    void takePuzzle(const Puzzle& puzzle, LevelStatus status);

    PackLibrary& m_library;
    Notices& m_notices;
    LatestJobRunner m_job;
};

} // namespace baibian::chips
