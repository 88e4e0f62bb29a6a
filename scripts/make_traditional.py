#!/usr/bin/env python3
"""Prints the Traditional Chinese catalogue, which OpenCC makes from the Simplified one.

Usage: scripts/make_traditional.py > data/translations/baibian_zh_TW.ts

The names of the bundled levels are added under the context BundledName.
"""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

DATA = Path(__file__).resolve().parent.parent / "data"
# These correct OpenCC's choices of words, and give the quotation marks that are usual in Taiwan.
CORRECTIONS = {"程式碼": "代碼", "映象": "鏡像", "畫素": "像素", "撤銷": "復原", "全屏": "全螢幕", "空格鍵": "空白鍵",
               "回車": "Enter", "“": "「", "”": "」"}
# A level that is named after the character that it draws keeps that character.
PICTURED_CHARACTERS = {"厂"}


def traditional(texts: list[str]) -> list[str]:
    separator = "\n@@\n"
    converted = subprocess.run(["opencc", "-c", "s2twp"], input=separator.join(texts), capture_output=True,
                               encoding="utf-8", check=True).stdout
    for wrong, right in CORRECTIONS.items():
        converted = converted.replace(wrong, right)
    return converted.split(separator)


def bundled_names() -> list[str]:
    names = {line.rpartition(" / ")[2] for line in (DATA / "map.txt").read_text("utf-8").splitlines()}
    for pack in DATA.glob("*.baibian"):
        names |= set(re.findall(r'"zh_CN": "([^"]+)"', pack.read_text("utf-8")))
    for source in (DATA.parent / "src/files/chips").glob("*.cpp"):
        names |= set(re.findall(r'"([\u4e00-\u9fff]+)"', source.read_text("utf-8")))
    return sorted(names - PICTURED_CHARACTERS)


def main() -> None:
    catalogue = ElementTree.parse(DATA / "translations/baibian_zh_CN.ts").getroot()
    catalogue.set("language", "zh_TW")
    context = ElementTree.SubElement(catalogue, "context")
    ElementTree.SubElement(context, "name").text = "BundledName"
    for name in bundled_names():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = name
        ElementTree.SubElement(message, "translation").text = name

    ElementTree.indent(catalogue, "    ")
    parts = [part for part in catalogue.iter() if part.tag in ("translation", "numerusform") and len(part) == 0]
    for part, text in zip(parts, traditional([part.text or "" for part in parts]), strict=True):
        part.text = text
    # In Taiwan 列 means a row, so columns get a word that cannot be mistaken.
    for message in catalogue.iter("message"):
        if "column" in message.findtext("source", "").lower():
            for part in message.find("translation").iter():
                part.text = re.sub("(?<![下序排])列(?![表出印])", "欄", part.text or "")
    sys.stdout.buffer.write(ElementTree.tostring(catalogue, "utf-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    main()
