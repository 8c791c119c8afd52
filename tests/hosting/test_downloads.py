"""Pyodide's one download, from a stand-in for the registry, and the cache that keeps it."""

import base64
import hashlib
import json
import os
import shutil
import ssl
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Barrier, Thread

import pytest
from tornado.web import Application, StaticFileHandler

from compino.errors import CompinoError
from compino.hosting import downloads
from compino.hosting.downloads import PYODIDE_FILES, PYODIDE_VERSION
from tests.hosting.site_support import served

CONTENT = f'version="{PYODIDE_VERSION}"'


def names_in(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPINO_CACHE", str(tmp_path / "João, 8º A"))
    return tmp_path / "João, 8º A"


@pytest.fixture
def download(tmp_path):
    """A Pyodide as its makers pack it, with packages that we do not need."""
    folder = tmp_path / "download" / "pyodide"
    folder.mkdir(parents=True)
    for name in (*PYODIDE_FILES, "numpy.whl"):
        (folder / name).write_text(CONTENT, encoding="utf-8")
    (folder / "package.json").write_text("{}", encoding="utf-8")
    for name, mode in ("pyodide.tar.bz2", "w:bz2"), ("pyodide.tgz", "w:gz"):
        with tarfile.open(tmp_path / name, mode) as archive:
            archive.add(folder, "package")
    return tmp_path


def pin_the_stand_in(monkeypatch):
    digest = hashlib.sha256(CONTENT.encode()).hexdigest()
    monkeypatch.setattr(downloads, "PYODIDE_FILES", dict.fromkeys(PYODIDE_FILES, digest))


def publish(folder, registry):
    digest = base64.b64encode(hashlib.sha512((folder / "pyodide.tgz").read_bytes()).digest()).decode()
    version = {
        "version": PYODIDE_VERSION,
        "dist": {"tarball": f"{registry}pyodide.tgz", "integrity": f"sha512-{digest}"},
    }
    listing = {"name": "pyodide", "dist-tags": {}, "versions": {PYODIDE_VERSION: version}}
    (folder / "pyodide").write_text(json.dumps(listing), encoding="utf-8")


def test_pyodide_is_fetched_once_and_must_match_the_pinned_hashes(download, cache, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with served(Application([("/(.*)", StaticFileHandler, {"path": download})]), "127.0.0.1") as registry:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry)
        with pytest.raises(CompinoError, match="needs the internet.*pyodide"):
            downloads.fetch_pyodide()
        publish(download, registry)
        with pytest.raises(CompinoError, match="pyodide.mjs is not that of Pyodide"):
            downloads.fetch_pyodide()
        assert names_in(cache) == []
        pin_the_stand_in(monkeypatch)
        downloads.fetch_pyodide()
    assert names_in(downloads.fetch_pyodide()) == sorted(PYODIDE_FILES)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("openssl"), reason="needs Linux's openssl")
def test_the_download_trusts_a_schools_certificate_once_the_system_does(download, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={0} -keyout {0}.key -out {0}.pem"
    signed = "-CA school.pem -CAkey school.key -addext basicConstraints=CA:FALSE"
    named = "-addext subjectAltName=IP:127.0.0.1"
    for command in (
        make.format("school"),
        f"{make.format('proxy')} {signed} {named}",
    ):
        subprocess.run(command.split(), cwd=download, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(download / "proxy.pem", download / "proxy.key")
    pin_the_stand_in(monkeypatch)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=download)) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, daemon=True).start()
        registry = f"https://127.0.0.1:{server.server_port}/"
        publish(download, registry)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry)
        with pytest.raises(CompinoError, match="Could not download Pyodide"):
            downloads.fetch_pyodide()
        monkeypatch.setenv("SSL_CERT_FILE", str(download / "school.pem"))
        assert names_in(downloads.fetch_pyodide()) == sorted(PYODIDE_FILES)
        server.shutdown()


def test_a_failed_download_is_explained_and_not_cached(cache, monkeypatch):
    failure = subprocess.CompletedProcess([], 1, "", "Retrying\nERROR: the network is down\n")
    monkeypatch.setattr(downloads, "run_quietly", lambda *_: failure)
    with pytest.raises(CompinoError, match="needs the internet.*the network is down"):
        downloads.fetch_wheels(["comm==1"])
    assert names_in(cache) == []


@pytest.mark.parametrize("name", ["pyodide.tar.bz2", "download", "download/pyodide"])
def test_her_own_pyodide_is_an_archive_or_a_folder(download, name):
    assert names_in(downloads.take_pyodide(download / name)) == sorted(PYODIDE_FILES)


def test_her_own_pyodide_serves_the_sandbox_only_if_it_matches_the_hashes(download, cache, monkeypatch):
    downloads.take_pyodide(download / "download")
    assert not list(cache.glob("pyodide-*"))
    pin_the_stand_in(monkeypatch)
    monkeypatch.delattr(downloads, "run_quietly")
    assert downloads.take_pyodide(download / "download") == downloads.fetch_pyodide()


def test_another_version_or_a_damaged_download_is_refused(download):
    archive = download / "pyodide.tar.bz2"
    archive.write_bytes(archive.read_bytes()[:-40])
    (download / "download" / "pyodide" / "pyodide.mjs").write_text('version="0.1"', encoding="utf-8")
    for source in (archive, download / "download"):
        with pytest.raises(CompinoError, match=f"not a whole Pyodide {PYODIDE_VERSION}"):
            downloads.take_pyodide(source)


def test_what_several_need_at_once_is_made_once():
    made, together = [], Barrier(4)

    def need(_):
        together.wait()
        return downloads.cached("thing", 1, made.append)

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(need, range(4)))) == len(made) == 1


def test_a_new_version_removes_those_long_unused():
    old, in_use = (downloads.cached("thing", key, lambda folder: None) for key in (1, 2))
    for folder in old, in_use:
        os.utime(folder, (0, 0))
    downloads.cached("thing", 2, None)
    downloads.cached("thing", 3, lambda folder: None)
    assert in_use.exists() and not old.exists()
