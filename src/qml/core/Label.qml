import QtQuick
import Baibian.View

// Plain text in the theme's style. All text uses this, so that a name from a file is never taken
// for markup.
Text {
    color: Theme.text
    font.pixelSize: Theme.bodyFont
    // Without this, Qt 6.4 asks the input method, and crashes on a Wayland desktop without input devices.
    horizontalAlignment: Text.AlignLeft
    textFormat: Text.PlainText
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
