from xml.etree import ElementTree

import pygraphviz

from explainer.render.proof_graph import laid_out, proof_dot, proof_svg
from tests.render import samples


def graph_of(*arguments, **options):
    return pygraphviz.AGraph(string=proof_dot(*arguments, **options))


def links(graph):
    return {(one, other) for one, other in graph.edges() if not one.startswith("given")}


def test_steps_point_to_those_that_cite_them_and_a_case_is_a_cluster():
    graph = graph_of(samples.solved().steps[:2])
    assert links(graph) == {
        ("step1", "step4"),
        ("case2_1", "step3"),
        ("step3", "step4"),
        ("step4", "step2"),
    }
    (cluster,) = graph.subgraphs()
    assert set(cluster.nodes()) == {"case2_1", "step3", "step4"}
    assert "r1c2 is a 3" in graph.get_node("given_step3").attr["label"]


def test_what_a_case_finds_stays_inside_it():
    graph = graph_of(samples.split())
    assert set(graph.predecessors("step1")) == {"step4", "step5"}
    assert sorted(len(cluster.subgraphs()) for cluster in graph.subgraphs()) == [0, 1]


def test_a_long_proof_keeps_the_steps_nearest_its_end_and_says_so():
    trace = samples.solved()
    graph = graph_of(trace.steps[:-1], trace=trace, most_steps=3)
    assert links(graph) == {("step8", "step9"), ("step9", "step10")}
    assert "the last 3 of 10 steps" in graph.graph_attr["label"]
    assert "the top of r2c3 is a cross" in graph.get_node("given_step8").attr["label"]


def test_edges_on_the_far_border_are_named_after_real_cells():
    dot = proof_dot([samples.step(1, "count", "", "line Vr2c4", "line Hr3c3")])
    assert "the right of r2c3" in dot
    assert "the bottom of r2c3" in dot


def test_other_peoples_text_stays_text(capfd):
    svg = ElementTree.fromstring(proof_svg(samples.hostile()))
    said = " ".join(text.text for text in svg.iter("{http://www.w3.org/2000/svg}text"))
    assert samples.HOSTILE in said.replace("\xa0", " ")
    assert capfd.readouterr().err == ""


def test_every_fact_is_named():
    edges = [f"cross Hr1c{col}" for col in range(1, 13)]
    dot = proof_dot([samples.step(1, "count", "", ", ".join(edges[:6]), ", ".join(edges[6:]))])
    assert all(f"the top of r1c{col} is a cross" in dot for col in range(1, 13))


def test_for_a_page_the_boxes_stand_in_one_column_and_lead_to_their_steps():
    dot = proof_dot(samples.solved(), address_of=lambda step: f"page.html#a&step={step.id}")
    graph = pygraphviz.AGraph(string=dot)
    graph.layout("dot")
    heights = [node.attr["pos"].split(",")[1] for node in graph.nodes()]
    assert len(set(heights)) == len(heights)
    links = ElementTree.fromstring(laid_out(dot)).iter("{http://www.w3.org/2000/svg}a")
    found = {link.get("{http://www.w3.org/1999/xlink}href") for link in links}
    assert found == {f"page.html#a&step={number}" for number in range(1, 12)}


def test_no_steps():
    assert proof_svg(samples.ambiguous()).startswith("<svg")
