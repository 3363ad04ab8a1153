"""The mixer with no network, on another host, and on the scales."""

import json
import re

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from bench.mixer import gzipped_weight
from huetable.cli import app
from huetable.cli.export import STATIC
from tests.mixer.playing import LESSON, SOLUTIONS, check, counts, says
from tests.support.static_host import static_host

BUILT = STATIC / "mixer"
FOLDER = "school/art%20class/"


def export(folder, *flags, status=0):
    done = CliRunner().invoke(app, ["export-mixer", str(folder), *flags], catch_exceptions=False)
    assert done.exit_code == status
    return done.stderr if status else done.stdout


@pytest.fixture
def host(tmp_path):
    """A plain file server with an exported mixer in a folder. `host.requests` is what it was asked for."""
    with static_host(tmp_path) as server:
        export(server.folder)
        yield server


def visit(device, url):
    page = device(service_workers="allow")
    page.goto(url)
    page.evaluate("""new Promise((resolve) => navigator.serviceWorker.controller
        ? resolve() : navigator.serviceWorker.addEventListener("controllerchange", () => resolve()))""")
    page.wait_for_selector("#check")
    return page


@pytest.mark.parametrize("language", ["en", "fa"])  # Persian is the heaviest.
def test_the_classic_page_is_light_and_playing_it_makes_no_request(mixer, language):
    responses, requests = [], []
    page = mixer("", language, before=lambda page: page.on("response", lambda one: responses.append(one)))
    assert 10_000 < gzipped_weight(responses) <= 40_000
    page.context.on("request", lambda request: requests.append(request.url))
    page.locator("details").evaluate_all("(all) => all.forEach((one) => one.open = true)")
    check(page, (1, 1, 1), *SOLUTIONS)
    page.wait_for_selector(".trophies")
    page.click("#restart")
    assert requests == []


def test_an_exported_site_asks_for_nothing_after_it_has_loaded_and_works_offline(device, host):
    page = visit(device, host.url)
    assert all(path.startswith(f"/{FOLDER}") for path in host.requests)
    expect(page.get_by_role("link", name="Huetable")).to_have_count(0)
    loaded = len(host.requests)
    check(page, *SOLUTIONS)
    counts(page, score="1,000")
    assert [path for path in host.requests[loaded:] if not path.endswith((".png", ".webmanifest"))] == []

    host.shutdown()
    host.socket.close()
    page.goto(f"{host.url}?from=mail#lesson={LESSON['link']}")
    says(page, ".target", "Pumpkin")
    expect(page.get_by_role("link", name="Huetable")).to_have_count(0)
    page.select_option("[name=language]", "fa")
    page.locator("[href='#paint']").click()
    says(page, ".swatches", "رنگ نقاشی")


def test_the_served_mixer_can_be_installed_and_keeps_its_policy_when_saved(device, site):
    page = visit(device, f"{site.url}/mixer/")
    saved = page.reload()
    assert saved.from_service_worker
    assert (
        saved.headers["content-security-policy"]
        == site.http.get("/mixer/").headers["content-security-policy"]
    )
    expect(page.get_by_role("link", name="Huetable")).to_have_attribute("href", "../")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    declared = json.loads(manifest["data"])
    assert (declared["start_url"], declared["display"]) == ("./", "standalone")
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert [page.evaluate(width, icon["src"]) for icon in declared["icons"]] == [192, 512]


def test_a_new_release_replaces_the_saved_one(device, host):
    page = visit(device, host.url)
    (pack,) = host.folder.glob("assets/offline-*.json")
    pack.with_name("offline-next.json").write_bytes(pack.read_bytes().replace(b"<body>", b"<body data-next>"))
    worker = host.folder / "sw.js"
    worker.write_bytes(worker.read_bytes().replace(pack.name.encode(), b"offline-next.json"))
    page.evaluate("""new Promise(async (resolve) => {
        navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
        (await navigator.serviceWorker.ready).update();
    })""")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-next", "")


def test_the_offline_pack_holds_every_script_and_style_as_served():
    (pack,) = BUILT.glob("assets/offline-*.json")
    packed = json.loads(pack.read_bytes())
    for file in [BUILT / "index.html", *set(BUILT.glob("assets/*")) - {pack}]:
        assert packed[file.relative_to(BUILT).as_posix()].encode() == file.read_bytes()


def test_a_mode_that_cannot_be_loaded_says_so_and_can_be_tried_again(mixer):
    page = mixer()
    page.route(re.compile("Paint"), lambda route: route.abort())
    page.get_by_role("link", name="Paint").click()
    says(page, "[role=alert]", "could not be loaded")
    page.unroute_all()
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector(".palette")


def test_an_export_replaces_an_earlier_one_but_nobody_elses_files(tmp_path):
    (tmp_path / "index.html").write_text("Our school")
    assert "would be overwritten" in export(tmp_path, status=1)
    assert "Cannot write" in export(tmp_path / "index.html", status=1)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Our school"]
    first, again = (json.loads(export(tmp_path / "mixer", "--json")) for _ in range(2))
    assert first == again == {"folder": str(tmp_path / "mixer"), "files": len(list(BUILT.rglob("*.*")))}
