#pragma once

#include "files/core/saved_game.h"

namespace baibian {

/// An append-only file of the steps that a long game has dropped from its save. Its first line is
/// the starting position, and each further line is a step's index, its time and its moves.
class StepLog {
public:
    StepLog(FileStore& store, QString name);

    void restart(const std::string& puzzle) const;
    void append(int index, const HistoryStep<std::string>& step) const;

    /// Returns the attempt with its dropped steps put back, or unchanged if the log lacks any of
    /// them. It reads the file, so call it on the store's thread.
    SavedAttempt prependTo(const SavedAttempt& attempt) const;

private:
    FileStore* m_store;
    QString m_name;
    QString m_path;
};

} // namespace baibian
