import QtQuick
import Baibian.Model

// All text goes through this, so that a name from someone's file never becomes markup.
Text {
    color: Theme.text
    font.pixelSize: 15
    textFormat: Text.PlainText
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
