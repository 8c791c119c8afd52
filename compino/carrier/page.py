"""The page that shows one widget. All of it comes in one answer, so a phone waits for the network once."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple

from compino.language import language_tag, say, speaking

FOLDER = Path(__file__).parent


class Page(NamedTuple):
    html: bytes
    gzipped: bytes
    policy: str  # the Content-Security-Policy, which lets no script run but the server's own


@lru_cache(maxsize=16)
def page(module: str, styles: str, language: str, script: Path | None) -> Page:
    with speaking(language):
        tag = language_tag()
        words = {
            "lost": say("No connection. Trying again…"),
            "tooLarge": say("That is too large to send."),
        }
    scripts = [
        _inline(module.replace("export default ", "globalThis.carried = ")),
        *(_inline(path.read_text(encoding="utf-8")) for path in (script, FOLDER / "model.js") if path),
    ]
    tags = "".join(f'<script type="module">{script}</script>' for script in scripts)
    blank = (FOLDER / "page.html").read_text(encoding="utf-8")
    html = blank.format(language=tag, styles=styles, words=escape(json.dumps(words)), scripts=tags).encode()
    allowed = " ".join(f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'" for code in scripts)
    return Page(html, gzip.compress(html), f"script-src 'self' {allowed}; frame-ancestors 'self'")


def _inline(script: str) -> str:
    return script.replace("</script", r"<\/script").replace("<!--", r"<\!--")
