from tests.compiler.core import core_game


def test_an_effect_among_an_events_values_happens_though_no_trigger_follows():
    state = core_game('fire("thrown", move(my.hand, table))\nchoose("wait")').start()
    assert [zone.size for zone in state.view(None).zones if zone.name == "table"] == [4]
