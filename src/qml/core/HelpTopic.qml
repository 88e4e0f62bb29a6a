import QtQuick
import QtQuick.Layouts
import Baibian.View

// A paragraph of help, with an icon and a title.
RowLayout {
    property alias icon: sign.icon
    property alias title: heading.text
    property alias text: body.text

    spacing: Theme.mediumGap

    Badge {
        id: sign

        Layout.alignment: Qt.AlignTop
        size: Theme.smallControl
        color: Theme.hover
        iconColor: Theme.accent
    }

    ColumnLayout {
        spacing: Theme.tinyGap / 2

        Label {
            id: heading

            font.weight: Font.DemiBold
        }

        Note {
            id: body

            font.pixelSize: Theme.noteFont
        }
    }
}
