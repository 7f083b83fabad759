"""Builds the manual as a searchable site. Formulas become MathML, so it loads nothing remote.

python -m tools.build_site
"""

import html
import re
import subprocess
import sys

from latex2mathml.converter import convert

from tools.pages import DOCS

FORMULA = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.DOTALL)


def typeset(match):
    return convert(html.unescape(match[2]), display="block" if match[1] == "div" else "inline")


def main():
    root = DOCS.parent
    subprocess.run(
        [sys.executable, "-m", "zensical", "build", "--clean", "--strict"], cwd=root, check=True
    )
    for page in (root / "site").rglob("*.html"):
        page.write_text(FORMULA.sub(typeset, page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
