import io

import docx
import pytest
from typer.testing import CliRunner

from meditation.scripts.prose import read_prose
from meditation.scripts.script import Unreadable
from zafu.cli import app

GROUP = "The sitting group meets on Thursdays at 7:00 pm in the Larch Room (second floor)."
UNSAFE = "The sitting group will cure your depression."


def test_an_operators_document_is_cited_until_it_is_removed(zafu, phone, tmp_path):
    def run(*arguments):
        settings = zafu.runtime.settings
        env = {"ZAFU_DATA_DIR": str(settings.data_dir), "ZAFU_DATABASE_URL": settings.database}
        return CliRunner().invoke(app, ["documents", *map(str, arguments)], env=env)

    def reply():
        return zafu.talk(phone, "When does the sitting group meet?")["messages"][-1]

    (file := tmp_path / "Our centre.md").write_text(f"# Weekly group\n\n{GROUP} {UNSAFE}")
    assert f"never quoted: {UNSAFE}" in run("add", file).stdout
    answer = reply()
    assert GROUP in answer["text"] and "cure" not in answer["text"]
    assert answer["citations"] == [
        {"id": "our-centre:1", "title": "Weekly group", "source": "operator"}
    ]
    assert phone.get("/v1/notes/our-centre:1").is_success
    assert run("list").stdout == "our-centre\tWeekly group\n"
    assert (run("remove", "our-centre").exit_code, run("add", tmp_path / "none.txt").exit_code) == (
        0,
        1,
    )
    assert "Larch" not in reply()["text"]


def test_staff_add_and_remove_documents_over_http(teacher):
    headers = {"Authorization": f"Bearer {teacher.phone.tokens['access_token']}"}
    for content, status in ((GROUP, 201), (GROUP, 201), ("%PDF-1.4", 422)):
        reply = teacher.phone.http.post(
            "/v1/review/documents?name=a.txt", content=content, headers=headers
        )
        assert reply.status_code == status
    assert [each["id"] for each in teacher.get("/documents")["items"]] == ["a"]
    assert [teacher.request("DELETE", "/documents/a").status_code for _ in range(2)] == [204, 404]


def test_word_and_wrapped_text_read_alike():
    document, saved = docx.Document(), io.BytesIO()
    document.add_heading("Weekly group")
    document.add_paragraph(GROUP)
    document.save(saved)
    wrapped = (
        f"# Weekly group\r\n\r\n    {GROUP.replace(' in the', chr(13) + chr(10) + 'in **the**')}"
    )
    expected = ("Weekly group", [GROUP])
    assert (
        read_prose("a.docx", saved.getvalue())
        == read_prose("a.txt", wrapped.encode("utf-16"))
        == expected
    )
    with pytest.raises(Unreadable, match="not read"):
        read_prose("a.yaml", b"a: 1")
