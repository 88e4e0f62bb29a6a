pragma ComponentBehavior: Bound

import QtQuick
import Baibian.Model
import Baibian.View

// The progress page: the player's stars by pack, their personal bests, and the badges.
ScreenFrame {
    id: screen

    required property AppController app
    readonly property ProgressPageController progress: app.progress
    readonly property real contentWidth: pane.width - Theme.largeGap
    readonly property int columns: Math.max(2, Math.floor(contentWidth / 270))
    readonly property real tileWidth: Math.floor((contentWidth - (columns - 1) * Theme.gap) / columns)

    component Heading: Label {
        topPadding: Theme.largeGap
        font.pixelSize: Theme.largeFont
        font.weight: Font.Bold
    }
    component Tiles: Grid {
        columns: screen.columns
        spacing: Theme.gap
    }
    component Total: Row {
        property alias icon: badge.icon
        property alias color: badge.color
        property alias text: label.text

        spacing: Theme.gap

        Badge {
            id: badge

            size: Theme.smallControl
            iconColor: "white"
        }
        Label {
            id: label

            anchors.verticalCenter: parent.verticalCenter
            font.pixelSize: Theme.largeFont
            font.weight: Font.DemiBold
        }
    }

    notices: app.notices
    title: qsTr("Progress")
    remark: app.players.current.name
    backText: qsTr("Back")

    ScrollPane {
        id: pane

        anchors.fill: parent
        anchors.rightMargin: -Theme.largeGap
        anchors.bottomMargin: -screen.margin
        contentHeight: column.height + screen.margin
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Pane
        Accessible.name: screen.title
        Keys.onUpPressed: scrollBy(-60)
        Keys.onDownPressed: scrollBy(60)
        Keys.onPressed: event => {
            if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown)
                scrollBy((event.key === Qt.Key_PageUp ? -0.9 : 0.9) * height);
        }

        Column {
            id: column

            visible: screen.progress.isReady
            topPadding: Theme.tinyGap
            spacing: Theme.gap

            Row {
                spacing: Theme.sectionGap

                Total {
                    objectName: "stars"
                    icon: "star"
                    color: Theme.gold
                    text: qsTr("%n star(s)", "", screen.progress.stars)
                }
                Total {
                    icon: "medal"
                    color: Theme.fixedCell
                    text: qsTr("%n badge(s)", "", screen.progress.earnedCount)
                }
                Total {
                    visible: screen.progress.dailyStreak > 0
                    icon: "flame"
                    color: Theme.markX
                    text: qsTr("%n day(s) in a row", "", screen.progress.dailyStreak)
                }
            }
            Heading {
                text: qsTr("Stars by pack")
            }
            Note {
                text: qsTr("A level that is solved without help earns a star.")
            }
            Tiles {
                Repeater {
                    model: screen.progress.packs

                    PackTile {
                        width: screen.tileWidth
                    }
                }
            }
            Heading {
                text: qsTr("Personal bests")
            }
            Note {
                visible: bests.count === 0
                text: qsTr("Your best times and scores will appear here.")
            }
            Tiles {
                Repeater {
                    id: bests

                    model: screen.progress.bests

                    PersonalBestTile {
                        width: screen.tileWidth
                    }
                }
            }
            Heading {
                text: qsTr("Badges")
            }
            Tiles {
                Repeater {
                    model: screen.progress.badges

                    BadgeTile {
                        width: screen.tileWidth
                    }
                }
            }
        }
    }
}
