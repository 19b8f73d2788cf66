import re
from pathlib import Path


def test_the_manuals_code_runs():
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text(
        encoding="utf-8"
    )
    names = {}
    for block in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(block, names)  # noqa: S102
    assert names["game"].over and names["standings"]["games"] == 200
