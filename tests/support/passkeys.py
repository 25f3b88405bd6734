"""An authenticator in software, for tests that need no browser."""

import hashlib
import json
import secrets
from urllib.parse import urlsplit

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_encode as encoded

PRESENT, HAS_CREDENTIAL = 0x01, 0x40


class Authenticator:
    """It holds one passkey. Like those that are synced, it keeps no count of its signatures."""

    def __init__(self, origin):
        self.origin, self.id = origin, secrets.token_bytes(16)
        self.key = ec.generate_private_key(ec.SECP256R1())

    def create(self, options):
        point = self.key.public_key().public_numbers()
        public = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
        credential = bytes(16) + len(self.id).to_bytes(2) + self.id + cbor2.dumps(public)
        data = self._data(PRESENT | HAS_CREDENTIAL) + credential
        attestation = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})
        client = self._client("create", options)
        return self._answer(options, clientDataJSON=client, attestationObject=attestation)

    def get(self, options):
        client, data = self._client("get", options), self._data(PRESENT)
        signed = self.key.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(hashes.SHA256()))
        return self._answer(
            options, clientDataJSON=client, authenticatorData=data, signature=signed
        )

    def _client(self, act, options):
        told = {"type": f"webauthn.{act}", "challenge": options["challenge"], "origin": self.origin}
        return json.dumps(told).encode()

    def _data(self, flags):
        site = urlsplit(self.origin).hostname.encode()
        return hashlib.sha256(site).digest() + bytes([flags]) + bytes(4)

    def _answer(self, options, **binary):
        fields = {name: encoded(value) for name, value in (binary | {"id": self.id}).items()}
        return fields | {"challenge": options["challenge"]}
