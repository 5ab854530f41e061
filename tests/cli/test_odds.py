import json

import pytest
from click.testing import CliRunner

from legendry.cli.main import main


def odds(arguments):
    return CliRunner().invoke(main, ["odds", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "chances"),
    [
        ("elements --modifier 0", {"miss": "5/12", "partial": "5/12", "full": "1/6"}),
        ("elements --modifier -1", {"miss": "7/12", "partial": "1/3", "full": "1/12"}),
        ("elements --modifier 0 --upgrades 1", {"miss": "0", "partial": "5/12", "full": "7/12"}),
        ("leyenda --die d6 --difficulty 4", {"success": "1/2"}),
        ("leyenda --die d4 --difficulty 6", {"success": "0"}),
        ("leyenda --die d6 --difficulty 6 --trait", {"success": "1"}),
        ("leyenda --die d8 --difficulty 10 --trait --insight", {"success": "9/16"}),
        ("leyenda --die d6 --die d10 --difficulty 8 --insight", {"success": "8/15"}),
        ("leyenda --die d6 --against d8", {"win": "5/16", "tie": "1/8", "lose": "9/16"}),
        ("leyenda --die d4 --against d6 --against-trait", {"win": "0", "tie": "0", "lose": "1"}),
    ],
)
def test_chances_as_exact_fractions(arguments, chances):
    assert json.loads(odds(f"{arguments} --json").output) == chances


def test_chances_for_people():
    assert odds("leyenda --die d8 --difficulty 6").output.split() == ["Success", "37.5%", "3/8"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("elements", "--modifier"),
        ("elements --modifier lots", "not a valid integer"),
        ("leyenda --difficulty 4", "--die"),
        ("leyenda --die d7 --difficulty 4", "one of d4, d6, d8, d10"),
        ("leyenda --die d6", "either --difficulty or --against"),
        ("leyenda --die d6 --difficulty 4 --against d6", "either --difficulty or --against"),
        ("leyenda --die d6 --difficulty 4 --against-trait", "needs --against"),
        ("leyenda --die d6 --difficulty 0", "not in the range"),
    ],
)
def test_bad_input_gets_a_plain_message(arguments, message):
    result = odds(arguments)
    assert result.exit_code == 2
    assert message in result.output
