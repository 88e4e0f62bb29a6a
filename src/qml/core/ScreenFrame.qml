import QtQuick
import QtQuick.Layouts
import Baibian.Model
import Baibian.View

// The frame of a screen that replaces the board: a Back button, a title, buttons and notices.
FocusScope {
    id: frame

    required property AppScreen appScreen
    required property Notices notices
    property alias title: titleLabel.text
    property alias remark: remarkLabel.text
    property bool remarkIsWarning: false
    property alias backText: back.text
    // These buttons are placed at the right end of the header.
    property alias buttons: buttonRow.data
    // Content that gains nothing from more room than this is centred.
    property real widestContent: width
    default property alias content: body.data
    readonly property real margin: Theme.marginFor(width, height)
    // A short notice goes into the header if there is room, so that the content does not move.
    readonly property bool noticeFitsHeader: headerRoom.width >= 420 && notices.details.length === 0 && notices.text.length < 100

    focus: true
    Accessible.role: Accessible.Pane
    Accessible.name: title
    Keys.onPressed: event => event.accepted = arrows.move(frame.Window.activeFocusItem, event.key)

    ArrowFocus {
        id: arrows

        scope: frame
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: frame.margin
        spacing: Theme.mediumGap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.largeGap

            PushButton {
                id: back

                objectName: "back"
                text: qsTr("Back to the game")
                iconName: "back"
                compact: true
                onClicked: frame.appScreen.dismiss()
            }

            Label {
                id: titleLabel

                font.pixelSize: Theme.titleFont
                font.weight: Font.Bold
            }

            Item {
                id: headerRoom

                Layout.fillWidth: true
                Layout.preferredHeight: Theme.control

                Label {
                    id: remarkLabel

                    anchors.baseline: parent.top
                    anchors.baselineOffset: titleLabel.y + titleLabel.baselineOffset
                    width: parent.width
                    visible: !headerNotice.active
                    color: frame.remarkIsWarning ? Theme.warning : Theme.mutedText
                    elide: Text.ElideRight
                }

                NoticeArea {
                    id: headerNotice

                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width
                    visible: frame.noticeFitsHeader
                    notices: frame.notices
                }
            }

            Row {
                id: buttonRow

                spacing: Theme.gap
            }
        }

        NoticeArea {
            Layout.fillWidth: true
            visible: !frame.noticeFitsHeader && frame.notices.text !== ""
            maxHeight: frame.height / 4
            notices: frame.notices
        }

        Item {
            id: body

            Layout.alignment: Qt.AlignHCenter
            Layout.maximumWidth: frame.widestContent
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}
