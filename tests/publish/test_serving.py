from http.client import HTTPConnection

from explainer.publish.serving import LOOPBACK
from tests.browser.hosting import hosted


def test_a_page_that_is_built_again_within_the_second_is_served_anew(tmp_path):
    def fetched(headers):
        connection = HTTPConnection(LOOPBACK, port)
        connection.request("GET", "/page.html", headers=headers)
        answer = connection.getresponse()
        return answer.read(), answer.headers["Last-Modified"]

    page = tmp_path / "page.html"
    page.write_text("old")
    with hosted(tmp_path) as (port, _):
        page.write_text("new")
        assert fetched({"If-Modified-Since": fetched({})[1]})[0] == b"new"
