"""Remakes the font and icons in this folder.

Needs Debian's fonts-inter-variable, python3-fonttools and imagemagick: /usr/bin/python3 assets/make.py
"""

import io
import re
import subprocess
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

HERE = Path(__file__).parent
INTER = Path("/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf")
LETTERS = HERE.parent / "src" / "words" / "letters.rs"


def characters() -> list[int]:
    """Those that the game says it can show."""
    source = LETTERS.read_text(encoding="utf-8")
    ranges = re.findall(r"'\\u\{(\w+)\}'\.\.='\\u\{(\w+)\}'", source)
    others = re.search(r'OTHERS: &str =\s*"(.*)"', source)[1]
    return [code for first, last in ranges for code in range(int(first, 16), int(last, 16) + 1)] + [*map(ord, others)]


def make_font() -> None:
    """One font that varies from regular to bold is smaller than a font for each weight."""
    font = TTFont(INTER, recalcTimestamp=False)
    # egui cannot switch on a font feature, so the tabular figures become the plain ones.
    features = font["GSUB"].table
    tnum = next(record.Feature for record in features.FeatureList.FeatureRecord if record.FeatureTag == "tnum")
    tabular = features.LookupList.Lookup[tnum.LookupListIndex[0]].SubTable[0].mapping
    for table in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            if code in table.cmap:
                table.cmap[code] = tabular.get(table.cmap[code], table.cmap[code])
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=characters())
    subsetter.subset(font)
    cut = io.BytesIO()
    font.save(cut)
    font = instancer.instantiateVariableFont(TTFont(cut, recalcTimestamp=False), {"wght": (400, 700)})
    font.save(HERE / "fonts" / "Inter.ttf")


def make_icons() -> None:
    drawing = ["fill #10161f roundrectangle 0,0 1023,1023 200,200"]
    for x, y, face, side in [
        (506, 690, "#e8b04b", "#a87e34"),
        (520, 570, "#e8b04b", "#a87e34"),
        (510, 290, "#7cc4ff", "#5a8db8"),
    ]:
        drawing += [
            f"fill #10161f ellipse {x},{y + 104} 300,104 0,360",
            f"fill {side} ellipse {x},{y + 92} 300,104 0,360 rectangle {x - 300},{y} {x + 300},{y + 92}",
            f"fill {face} ellipse {x},{y} 300,104 0,360",
            f"fill {side} ellipse {x},{y} 210,68 0,360 fill {face} ellipse {x},{y} 196,58 0,360",
        ]
    icon = HERE / "icon.png"
    canvas = ["convert", "-size", "1024x1024", "xc:none", "-draw", " ".join(drawing)]
    subprocess.run([*canvas, "-resize", "512x512", "-depth", "8", "-strip", icon], check=True)
    # The window takes raw pixels, which spares the game an image decoder.
    subprocess.run(["convert", icon, "-resize", "64x64", "-depth", "8", HERE / "icon-64.rgba"], check=True)


make_font()
make_icons()
