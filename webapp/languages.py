"""Translation, for Python, templates and scripts alike."""

from flask_babel import Domain

_scripts = Domain(domain="scripts")


def script_catalogue() -> dict[str, str]:
    """The translations that static/js/text.js looks up. English needs none."""
    catalogue = getattr(_scripts.get_translations(), "_catalog", {})
    return {english: text for english, text in catalogue.items() if english and isinstance(english, str)}
