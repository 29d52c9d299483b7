from django.conf import settings
from django.core.files import File
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Text

from orderfern_site.backends.static_files import MinifyingStorage


def tokens(script):
    read = JavascriptLexer().get_tokens(script.read_text())
    return [text for kind, text in read if kind not in Comment and kind not in Text]


def test_a_served_script_is_shorter_and_says_the_same(tmp_path):
    """The minifier would take the spaces out of a template literal that stands inside another."""
    root = settings.STATICFILES_DIRS[-1]
    scripts = list(root.glob("js/**/*.js"))
    assert scripts
    for script in scripts:
        with script.open("rb") as source:
            served = tmp_path / MinifyingStorage(tmp_path).save(script.relative_to(root).as_posix(), File(source))
        assert served.stat().st_size < script.stat().st_size
        assert tokens(served) == tokens(script), script
