import QtQuick
import Baibian.Model
import Baibian.View

// A hand that acts out a GestureDemoController's plan twice, on a copy of the chip. This item's origin is
// the board's corner.
Item {
    id: demo

    required property GestureDemoController gestureDemo
    required property real cell
    required property rect ringArea

    readonly property var plan: gestureDemo.plan
    readonly property var keyframes: buildKeyframes()
    property int scenesShown: 0
    readonly property var scene: keyframes[scenesShown % keyframes.length]
    readonly property int moveMs: Theme.hasMotion && !scene.jumps ? 0.85 * scene.ms : 0

    // Returns what the hand does as a list of keyframes. Each is a copy of the one before, with changes.
    function buildKeyframes(): var {
        const at = point => Qt.point(point.x * cell, point.y * cell);
        const plus = (a, b) => Qt.point(a.x + b.x, a.y + b.y);
        const home = at(plan.from);
        const all = [{
                "ms": 400,
                "jumps": true,
                "hand": plus(home, Qt.point(60, 90)),
                "centre": home,
                "degrees": plan.degrees,
                "mirrored": plan.mirrored
            }];
        const last = () => all[all.length - 1];
        const add = (ms, changes) => all.push(Object.assign({}, last(), {
                    "ms": ms,
                    "jumps": false,
                    "pressed": false,
                    "handle": ChipHandleRing.NoHandle
                }, changes));
        const moveHand = place => add(550, {
                "hand": place
            });
        const tap = (handle, changes) => {
            const place = plus(Qt.point(ring.x, ring.y), ring.placeOf(handle, ring.handlesAngle));
            add(last().hand.x === place.x ? 200 : 550, {
                "hand": place
            });
            add(450, Object.assign({
                "pressed": true,
                "handle": handle
            }, changes));
        };

        moveHand(plus(home, at(plan.grip)));
        if (plan.flips || plan.turns !== 0) {
            add(350, {
                "pressed": true,
                "ring": true
            });
            if (plan.flips)
                tap(0, {
                    "mirrored": !plan.mirrored
                });
            for (let turn = 0; turn < Math.abs(plan.turns); ++turn)
                tap(Math.sign(plan.turns), {
                    "degrees": last().degrees + Math.sign(plan.turns) * (last().mirrored ? -1 : 1) * plan.turnDegrees
                });
            moveHand(plus(home, at(plan.turnedGrip)));
        }
        add(250, {
            "pressed": true,
            "ring": false,
            "carried": true
        });
        add(1000, {
            "pressed": true,
            "centre": at(plan.to),
            "hand": plus(at(plan.to), at(plan.turnedGrip))
        });
        add(800, {
            "carried": false,
            "hand": plus(last().hand, Qt.point(40, 60))
        });
        return all;
    }

    objectName: "handDemo"
    Component.onCompleted: clock.restart()

    SingleShotTimer {
        id: clock

        interval: demo.scene.ms
        onTriggered: {
            if (demo.scenesShown + 1 === demo.keyframes.length)
                demo.gestureDemo.markShown();
            if (demo.scenesShown + 1 === 2 * demo.keyframes.length) {
                demo.gestureDemo.stop();
            } else {
                ++demo.scenesShown;
                restart();
            }
        }
    }

    component SceneAnimation: NumberAnimation {
        easing.type: Easing.InOutQuad
    }

    ChipItem {
        x: demo.scene.centre.x - width / 2
        y: demo.scene.centre.y - height / 2
        width: 2 * Math.ceil((1.03 * demo.plan.radius + 0.55) * demo.cell)
        height: width
        art: demo.plan.art
        color: demo.plan.color
        cellSize: demo.cell
        degrees: demo.scene.degrees
        flip: demo.scene.mirrored ? -1 : 1
        lift: demo.scene.carried ? 1 : 0
        opacity: 0.85

        Behavior on x {
            SceneAnimation {
                duration: demo.moveMs
            }
        }
        Behavior on y {
            SceneAnimation {
                duration: demo.moveMs
            }
        }
        Behavior on degrees {
            SceneAnimation {
                duration: demo.moveMs
            }
        }
        Behavior on flip {
            SceneAnimation {
                duration: demo.moveMs
            }
        }
    }
    ChipHandleRing {
        id: ring

        pivot: Qt.point(demo.plan.from.x * demo.cell, demo.plan.from.y * demo.cell)
        chipRadius: demo.plan.radius * demo.cell
        area: demo.ringArea
        visible: Boolean(demo.scene.ring)
        isInteractive: false
        handlesAngle: y - ringRadius - size < area.top ? Math.PI : 0
        litHandle: demo.scene.handle ?? ChipHandleRing.NoHandle
    }
    Item {
        x: demo.scene.hand.x
        y: demo.scene.hand.y

        Behavior on x {
            SceneAnimation {
                duration: demo.moveMs
            }
        }
        Behavior on y {
            SceneAnimation {
                duration: demo.moveMs
            }
        }

        Rectangle {
            anchors.centerIn: parent
            width: Theme.control
            height: width
            radius: width / 2
            visible: Boolean(demo.scene.pressed)
            color: Qt.rgba(1, 1, 1, 0.45)
            border.color: Theme.accent
            border.width: 3
        }
        // The icon is placed so that its fingertip is at this item's origin.
        Icon {
            x: -0.375 * width
            y: -0.08 * height
            width: demo.scene.pressed ? 68 : 76
            height: width
            name: "hand"
            color: Theme.boardRim
        }
    }
}
