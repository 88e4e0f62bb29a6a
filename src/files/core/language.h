#pragma once

#include <QString>

namespace baibian {

/// Translates the program, and Qt's own texts, into the language of the default QLocale.
void installTranslations();

/// By a locale's name, or the system's if it is empty. Texts that have been made stay as they are.
void chooseLanguage(const QString& name);

} // namespace baibian
