#pragma once

#include <QString>

namespace baibian {

/// Translates the program, and Qt's own texts, into the language of the default QLocale.
void installTranslations();

/// Switches to the language of this locale name, or to the system's if it is empty. Strings that
/// were already translated do not change.
void chooseLanguage(const QString& name);

} // namespace baibian
