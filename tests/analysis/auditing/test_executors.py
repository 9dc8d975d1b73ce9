from concurrent.futures import ThreadPoolExecutor

import pytest

from explainer import audit_all
from explainer.analysis.auditing import puzzles
from tests.analysis.auditing.samples import NONE, SOUND, audited, book_of

BOOK = [*SOUND[:3], NONE]


def test_one_failure_does_not_cost_the_others(monkeypatch):
    audit = puzzles.audit
    monkeypatch.setattr(puzzles, "audit", lambda p, **_: 1 / 0 if p is BOOK[1] else audit(p))
    with ThreadPoolExecutor(2) as executor:
        found = list(audit_all(BOOK, executor=executor))
    assert "ZeroDivisionError" in found.pop(1).unfinished
    assert found == [audited(each) for each in BOOK if each is not BOOK[1]]


@pytest.mark.thorough
def test_a_dask_cluster_gives_the_same_audits(tmp_path):
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )
    with cluster, distributed.Client(cluster) as client:
        found = list(audit_all(BOOK, executor=client.get_executor(), rules=book_of("patterns")))
    assert found == [audited(each, "patterns") for each in BOOK]
