"""The manual's translations: `learning.es.md` lies beside `learning.md`, and takes its place."""

from hashlib import sha256
from pathlib import Path

import yaml
from mkdocs.utils.meta import get_data

from legendry.words import SOURCE_LANGUAGE, language_spoken, languages


def checksum(original: Path) -> str:
    """What a translation records as `translates:`, so that a change to the English is noticed."""
    return "sha256-" + sha256(original.read_text("utf-8-sig").encode()).hexdigest()[:12]


def translations(docs: Path) -> dict[tuple[Path, str], Path]:
    """Each translation, by its English page and its language."""
    return {
        (page.with_name(page.name.removesuffix(f"{language}.md") + "md"), language): page
        for language in languages()[1:]
        for page in (docs / "manual").rglob(f"*.{language}.md")
    }


def translate_manual(docs: Path) -> None:
    """Leave one file for each page in a copy of the docs, marking those that stay in English."""
    texts = {}
    for key, file in translations(docs).items():
        texts[key] = get_data(file.read_text("utf-8-sig"))[0]
        file.unlink()
    if language_spoken() == SOURCE_LANGUAGE:
        return
    for page in (docs / "manual").rglob("*.md"):
        original, settings = get_data(page.read_text("utf-8-sig"))
        text = texts.get((page, language_spoken()))
        front_matter = yaml.safe_dump({**settings, "untranslated": text is None})
        page.write_text(f"---\n{front_matter}---\n{text or original}", "utf-8")
