"""Ready-made heroes who fit any story, so that an invented one can begin at once."""

from legendry.rules.adventure.adventure import Hero


def _hero(name: str, playbook: str, background: str, bond_with: str, *dice: int) -> Hero:
    return Hero(
        id=f"invented-{name.lower()}",
        name=name,
        playbook=playbook,
        background=f"invented-{background}",
        bond_with=f"invented-{bond_with.lower()}",
        dice=dict(zip(("consensus", "practice", "ritual", "violence"), dice, strict=True)),
    )


HEROES = (
    _hero("Bryn", "go-between", "local", "Dara", 10, 6, 8, 4),
    _hero("Dara", "market-magpie", "newcomer", "Hollis", 8, 10, 4, 6),
    _hero("Hollis", "salt-road-guard", "keeper", "Bryn", 4, 6, 8, 10),
)
