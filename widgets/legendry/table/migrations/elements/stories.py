"""Which of our stories a table of format 1 or 2 began."""

from pathlib import Path

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.laying import own_ids
from legendry.table.migrations.editions import Saved, adding_script, edition


def _begun(events: Saved) -> tuple[Adventure, dict[str, str]] | None:
    if events["CampaignBegun"]["campaign"]["place"] != "place-market":
        return None
    story = edition(Path(__file__).parent / "editions" / "stolen-monsoon.json")
    return story, own_ids(story)


with_its_story = adding_script("CampaignBegun", _begun)
