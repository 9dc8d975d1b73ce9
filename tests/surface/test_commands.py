"""The released commands, options and JSON keys. Each may gain more, and may lose none."""

import pytest

from tests.surface.describing import RELEASED, commands, json_keys, lost


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return json_keys(tmp_path_factory.mktemp("outputs"))


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_a_command_takes_all_that_it_took_and_needs_no_more(name):
    released, present = RELEASED["commands"][name], commands()[name]
    assert lost(released["takes"], present["takes"].split()) == []
    assert set(present["needs"].split()) <= set(released["needs"].split())


@pytest.mark.parametrize("output", RELEASED["json"])
def test_an_output_has_its_keys_and_their_types(output, keys):
    assert RELEASED["json"][output]
    assert lost(RELEASED["json"][output], keys[output]) == []
