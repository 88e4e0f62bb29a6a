import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// A card over the dimmed window, with a title and a Close button. Its content scrolls if necessary.
FocusScope {
    id: sheet

    required property AppScreen appScreen
    property alias title: titleLabel.text
    property alias titleName: titleLabel.objectName
    property real widest: 860
    readonly property real contentWidth: scroll.width - Theme.sectionGap + Theme.tinyGap
    property alias contentHeight: scroll.contentHeight
    default property alias content: inside.data

    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onUpPressed: scroll.scrollBy(-60)
    Keys.onDownPressed: scroll.scrollBy(60)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
            scroll.scrollBy((event.key === Qt.Key_PageUp ? -0.9 : 0.9) * scroll.height);
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.scrim
    }
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onClicked: sheet.appScreen.dismiss()
    }
    Card {
        anchors.centerIn: parent
        width: Math.min(sheet.width - 2 * Theme.largeGap, sheet.widest)
        height: Math.min(sheet.height - 2 * Theme.largeGap, column.implicitHeight + column.anchors.topMargin + column.anchors.bottomMargin)
        radius: Theme.largeRadius

        ColumnLayout {
            id: column

            anchors.fill: parent
            anchors.margins: Theme.sectionGap - Theme.tinyGap
            anchors.topMargin: Theme.largeGap + 2
            anchors.rightMargin: Theme.gap
            spacing: Theme.mediumGap

            RowLayout {
                Layout.leftMargin: Theme.tinyGap
                Layout.rightMargin: Theme.mediumGap

                Label {
                    id: titleLabel

                    Layout.fillWidth: true
                    font.pixelSize: Theme.cardTitleFont
                    font.weight: Font.Bold
                }

                PushButton {
                    implicitHeight: Theme.smallControl
                    radius: height / 2
                    focus: true
                    text: qsTr("Close")
                    iconName: "close"
                    compact: true
                    onClicked: sheet.appScreen.dismiss()
                }
            }

            ScrollPane {
                id: scroll

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: contentHeight

                Item {
                    id: inside

                    anchors.left: parent.left
                    anchors.leftMargin: Theme.tinyGap
                }
            }
        }
    }
}
