#pragma once

#include "engine/sliding/method.h"
#include "files/sliding/board_list.h"

#include <QJsonObject>

namespace baibian::cli {

/// The stages in which a person would solve one sliding board.
class MethodReport {
    Q_DECLARE_TR_FUNCTIONS(MethodReport)

public:
    MethodReport() = default;
    MethodReport(const sliding::ParsedBoard& listed, int number);

    bool isBad() const { return !m_message.isEmpty(); }
    std::optional<InputError> problem() const;
    QJsonObject toJson() const;
    QString toText() const;

private:
    int m_number = 0;
    int m_line = 0;
    bool m_isValid = false;
    QString m_message;
    std::vector<sliding::MethodStage> m_stages;
};

} // namespace baibian::cli
