"""Schemathesis, on our own description of the API."""

import hypothesis
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.server.running import wait_for

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def try_operation(operation, player):
    """Half of the generated game ids give way to a real one, so that requests get past 404."""
    headers = {"cookie": f"minogram_player={player.cookies['minogram_player']}"}
    game_id = player.deal(rules={"rows": 4, "cols": 4, "mines": 5, "lives": 2})["id"]
    modes = schemathesis.GenerationMode
    cases = hypothesis.strategies.one_of(
        operation.as_strategy(generation_mode=mode) for mode in (modes.POSITIVE, modes.NEGATIVE)
    )

    @hypothesis.settings(max_examples=12, suppress_health_check=list(hypothesis.HealthCheck))
    @hypothesis.given(cases, hypothesis.strategies.booleans())
    def run(case, made_up):
        if not made_up and "game_id" in (case.path_parameters or {}):
            case.path_parameters["game_id"] = game_id
        case.call_and_validate(headers=headers, checks=CHECKS)

    run()


def test_no_generated_request_gets_a_500(server):
    wait_for(lambda: server.visitor().get("api/agents").status_code == 200)
    schema = schemathesis.openapi.from_url(f"{server.url}openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) >= 20
    for operation in operations:
        try_operation(operation, server.join())
