import pytest

from minogram.agents import AgentError
from minogram.agents.sapper import learned
from minogram.agents.sapper.feature_names import feature_names
from minogram.agents.sapper.memory import FEATURES
from minogram.jit import as_array


def test_every_feature_has_a_name_of_its_own_and_room():
    names = feature_names()
    assert len(set(names)) == len(names) <= FEATURES


def test_weights_read_back_as_they_were_written():
    weights = learned.fitted_weights()
    assert bytes(learned.read_weights(learned.write_weights(weights))) == bytes(weights)


def test_weights_fitted_to_other_features_are_refused(monkeypatch):
    stored = learned.write_weights(learned.fitted_weights())
    monkeypatch.setattr(learned, "feature_names", lambda: feature_names()[::-1])
    with pytest.raises(AgentError, match="fitted to other features"):
        learned.read_weights(stored)


def test_weights_to_refit_keep_the_features_whose_names_stand(monkeypatch):
    weights, names = learned.fitted_weights(), feature_names()
    stored = learned.write_weights(weights)
    monkeypatch.setattr(learned, "feature_names", lambda: ["new", names[-1], names[0]])
    before, after = as_array(weights), as_array(learned.read_weights(stored, to_refit=True))
    assert (after["first"][:, 1:3] == before["first"][:, [len(names) - 1, 0]]).all()
    assert after["first"][:, 1:3].any() and not after["first"][:, [0, 3]].any()
    assert (after["second"] == before["second"]).all()
