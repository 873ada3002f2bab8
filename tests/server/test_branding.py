"""The event's logo and colour, and the poster's Wi-Fi code."""

import html
import io
import itertools
from pathlib import Path

import pytest
import segno
from PIL import Image, ImageColor

from minogram.event import branding
from minogram.event.data import backups
from minogram.store import logo
from minogram.store.database import Database
from tests.server.logos import picture, upload
from tests.server.running import running


def event_of(server):
    return server.visitor().get("api/session").json()["event"]


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "I;16"), ("JPEG", "CMYK"), ("WEBP", "RGBA")])
def test_a_logo_is_made_small_and_upright_without_its_metadata(server, console, kind, mode):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "Secret artist"})
    assert upload(console, picture(kind, mode=mode, exif=exif)).is_redirect
    path = event_of(server)["logo"]
    served = server.visitor().get(path)
    assert Image.open(io.BytesIO(served.content)).size == (256, 512)
    assert b"Secret" not in served.content and "immutable" in served.headers["cache-control"]
    assert all(
        path in console.get(page).text for page in ("organiser/poster", server.link("screen"))
    )


def test_a_bad_logo_is_refused_with_its_cause_and_the_old_one_stays(server, console, tmp_path):
    assert upload(console, picture().ljust(branding.LOGO_BYTES, b"\0")).is_redirect
    before = event_of(server)["logo"]
    for data, cause in [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "PNG, JPEG or WebP file"),
        (picture("GIF"), "PNG, JPEG or WebP file"),
        (picture()[:500], "whole PNG"),
        (b"", "whole PNG"),
        (picture(size=(5001, 5000), mode="1"), "million pixels"),
        (picture().ljust(branding.LOGO_BYTES + 1, b"\0"), "5 MB at most"),
    ]:
        answer = upload(console, data)
        assert answer.is_client_error and cause in answer.text
    assert event_of(server)["logo"] == before
    backups.back_up(server.database, tmp_path / "backup.db")
    with Database(tmp_path / "backup.db") as backup:
        assert backup.read(logo.load, Path(before).stem) == console.get(before).content
    console.act("remove-logo")
    assert event_of(server)["logo"] is None and console.get(before).status_code == 404


def test_text_is_readable_whatever_the_accent():
    def contrast(one, other):
        return branding.contrast(ImageColor.getrgb(one), ImageColor.getrgb(other))

    assert round(contrast("#777777", "#ffffff"), 2) == 4.48  # WCAG's well-known near miss
    for shades in itertools.product(range(0, 256, 17), repeat=3):
        accent = branding.accent_of(f"#{bytes(shades).hex()}")
        assert contrast(accent.text, accent.background) >= 4.5
        assert contrast(accent.on_light, "#ffffff") >= 4.5
        assert contrast(accent.on_dark, "#141831") >= 4.5


def test_the_accent_reaches_the_form_and_the_screens_and_is_only_ever_a_colour(server, console):
    assert console.act("accent", accent="red;}*{").status_code == 422
    console.act("accent", accent="#FFEE00")
    assert event_of(server)["accent"] == {"background": "#ffee00", "text": "#000000"}
    assert "accent/ffee00.css" in console.get(server.link("screen")).text
    assert "--own-background:#ffee00" in console.get("accent/ffee00.css").text
    assert console.get("accent/red.css").status_code == 404


def test_the_wifi_password_is_in_the_posters_code_and_nowhere_else(tmp_path):
    with running(tmp_path, "--console-only") as server:
        console = server.organiser()
        page = console.act("poster", network_name="Café;1", wifi_password="zyxwv:secret").text
        words = r"WIFI:T:WPA;S:Café\;1;P:zyxwv\:secret;;"
        code = segno.make(words, error="m", micro=False, encoding="utf-8")
        assert code.svg_data_uri(border=4, light="#fff", omitsize=True) in html.unescape(page)
        assert "zyxwv" not in page and "Wi-Fi Café" not in console.read_page("organiser/poster")
        assert not any(b"zyxwv" in path.read_bytes() for path in tmp_path.iterdir())
        assert console.act("poster", network_name="A", wifi_password="short").status_code == 422


def test_a_logo_of_one_long_column_is_refused_before_it_is_decoded(console):
    answer = upload(console, picture(size=(1, 20_001), mode="1"))
    assert answer.status_code == 422 and "20,000 a side" in answer.text


@pytest.mark.parametrize(("ink", "has_plate"), [("white", True), ("black", False), ("red", False)])
def test_a_logo_that_would_be_lost_on_white_gets_a_dark_plate(server, console, ink, has_plate):
    drawn, file = Image.new("RGBA", (200, 100)), io.BytesIO()
    drawn.paste(ink, (20, 20, 180, 80))
    drawn.paste("white", (40, 40, 160, 60))
    drawn.save(file, "PNG")
    upload(console, file.getvalue())
    shown = console.get(console.get("api/session").json()["event"]["logo"]).content
    *colour, alpha = Image.open(io.BytesIO(shown)).convert("RGBA").getpixel((0, 0))
    assert alpha == 255 * has_plate and not (has_plate and max(colour) > 100)
