"""A push service on loopback, and the browsers behind it, which decrypt what it is sent."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypted(body, key, auth):
    """A message of one record, by RFC 8291."""
    salt, sender, record = body[:16], body[21:86], body[86:]
    shared = key.exchange(ec.ECDH(), key_at(sender))
    secret = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(key) + sender).derive(shared)
    cipher_key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
    return AESGCM(cipher_key).decrypt(nonce, record, None).rpartition(b"\2")[0]


class Browser:
    def __init__(self, endpoint):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        keys = {"p256dh": encoded(point_of(self._key)), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": endpoint, "keys": keys}
        self.fields = {"endpoint": endpoint, **keys}
        self.inbox = queue.Queue()
        # What the service answers for this browser, and whether it is ready to.
        self.status, self.headers = 201, {}
        self.answering = threading.Event()
        self.answering.set()

    def await_push(self):
        headers, body = self.inbox.get(timeout=30)
        assert headers["Content-Encoding"] == "aes128gcm"
        token, key = headers["Authorization"].removeprefix("vapid t=").split(", k=")
        signer = key_at(urlsafe_b64decode(key + "="))
        claims = jwt.decode(token, signer, ["ES256"], options={"verify_aud": False})
        text = decrypted(body, self._key, self._auth)
        return SimpleNamespace(
            message=json.loads(text), headers=headers, claims=claims, signed_with=key
        )


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        browser.inbox.put((self.headers, body))
        browser.answering.wait(30)
        self.send_response(browser.status)
        for name, value in {"Content-Length": "0", **browser.headers}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST  # noqa: N815 (the standard library's name)

    def log_message(self, *line):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.browsers = {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def new_browser(self):
        path = f"/push/{len(self.browsers)}"
        self.browsers[path] = Browser(self.url + path)
        return self.browsers[path]

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
