"""Which language a page speaks: the one that its visitor picked, or else their browser's."""

import os
from urllib.parse import parse_qsl

from legendry.words import best_language


def visitors_language() -> str:
    picked = dict(parse_qsl(os.environ.get("QUERY_STRING", ""))).get("lang", "")
    return best_language(f"{picked},{os.environ.get('HTTP_ACCEPT_LANGUAGE', '')}")
