import json

import pytest


class Exported:
    def __init__(self, folder, manifest):
        self.folder, self.manifest = folder, manifest

    def lines(self, form, agent, kind):
        files = sorted((self.folder / form / agent).glob(f"{kind}.*.jsonl"))
        return [json.loads(line) for file in files for line in file.read_text().splitlines()]

    def rows(self, agent, kind="sft"):
        """TRL's columns, with the answers as plain text and the provenance under `about`."""
        both = zip(*(self.lines(form, agent, kind) for form in ("trl", "provenance")), strict=True)
        return [
            {name: said if name == "prompt" else said[0]["content"] for name, said in row.items()}
            | {"about": about}
            for row, about in both
        ]

    @property
    def left_out(self):
        return {(e["source"], e["reason"]): e["count"] for e in self.manifest["left_out"]}

    @property
    def text(self):
        return " ".join(each.read_text() for each in self.folder.rglob("*.json*"))


@pytest.fixture
def exported(tmp_path):
    from zafu.research.dataset.export import Order, export

    def exported(runtime, **order):
        return Exported(tmp_path / "out", export(runtime, tmp_path / "out", Order(**order)))

    return exported
