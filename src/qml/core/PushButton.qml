pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Baibian.View

T.Button {
    id: button

    property string iconName
    // A compact button shows its icon instead of its text, which moves to the tooltip.
    property bool compact: false
    // The icon then stands before the text, for players who cannot read yet.
    property bool showsIconWithText: false
    property bool primary: false
    // This marks the button as the selected one among several alternatives.
    property bool chosen: false
    property string tip
    property real radius: Theme.radius
    property int textSize: Theme.bodyFont
    readonly property real fullWidth: Math.ceil(caption.implicitWidth) + 5 * Theme.gap + (showsIconWithText && !compact ? Theme.tinyControl : 0)
    // The icon gives way if the button is too narrow for it and the whole text.
    readonly property real iconRoom: showsIconWithText && !compact && caption.implicitWidth + Theme.mediumGap + Theme.tinyControl <= width ? Theme.tinyControl : 0
    readonly property color inkColor: primary ? Theme.accentText : chosen ? Theme.accent : Theme.text

    implicitWidth: compact ? implicitHeight : fullWidth
    implicitHeight: Theme.control
    opacity: enabled ? 1 : 0.45
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: tip
    Accessible.selected: chosen
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        readonly property bool lit: button.enabled && button.hovered

        radius: button.radius
        color: {
            if (button.primary)
                return button.down ? Qt.darker(Theme.accent, 1.12) : Qt.lighter(Theme.accent, lit ? 1.1 : 1);
            return button.down ? Theme.line : lit ? Theme.hover : Theme.surface;
        }
        border.color: button.chosen ? Theme.accent : Theme.line
        border.width: button.primary ? 0 : button.chosen ? 2 : 1

        FocusRing {
            innerRadius: button.radius
            visible: button.visualFocus || (button.activeFocus && Theme.showsFocus)
        }
    }

    Label {
        id: caption

        anchors.centerIn: parent
        anchors.horizontalCenterOffset: button.iconRoom / 2
        width: Math.min(implicitWidth, button.width - Theme.mediumGap - button.iconRoom)
        visible: !button.compact
        text: button.text
        color: button.inkColor
        elide: Text.ElideMiddle
        maximumLineCount: 1
        font.pixelSize: button.textSize
        font.weight: Font.DemiBold
    }
    Icon {
        anchors.centerIn: parent
        anchors.horizontalCenterOffset: button.iconRoom > 0 ? -Math.round(caption.width / 2 + Theme.tinyGap) : 0
        visible: button.compact || button.iconRoom > 0
        name: visible ? button.iconName : ""
        color: button.inkColor
    }
    Conditional {
        active: button.enabled && button.hovered && !button.down && (button.compact || button.tip !== "")

        Item {
            width: button.width
            Component.onCompleted: wait.restart()

            ButtonTip {
                id: bubble

                text: button.tip || button.text
            }
            // ToolTip's own delay is not used, because it could fire after the page has left the window.
            SingleShotTimer {
                id: wait

                interval: 500
                onTriggered: {
                    if (button.Window.window !== null)
                        bubble.showBeside(button);
                }
            }
        }
    }
}
