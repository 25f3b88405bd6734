"""The key that signs this site's pushes. Its library loads on first use, to keep starts quick."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING

from django.utils.crypto import salted_hmac

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

# In base64: a point of 65 bytes, and a secret of 16.
_POINT = re.compile(r"[\w-]{87}=?", re.ASCII)
_SECRET = re.compile(r"[\w-]{22}(==)?", re.ASCII)


def private_key() -> "EllipticCurvePrivateKey":
    """Made from the secret key, so every host has the same one and every backup holds it."""
    from cryptography.hazmat.primitives.asymmetric import ec

    seed = salted_hmac("web push", "", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(seed[:-1]), ec.SECP256R1())  # Below the order.


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def as_pem() -> tuple[bytes, bytes]:
    """The private key and the public one."""
    from cryptography.hazmat.primitives import serialization as forms

    key, pem = private_key(), forms.Encoding.PEM
    return (
        key.private_bytes(pem, forms.PrivateFormat.PKCS8, forms.NoEncryption()),
        key.public_key().public_bytes(pem, forms.PublicFormat.SubjectPublicKeyInfo),
    )


def are_a_browsers(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted for these."""
    from cryptography.hazmat.primitives.asymmetric import ec

    if not (_POINT.fullmatch(p256dh) and _SECRET.fullmatch(auth)):
        return False
    try:
        point = urlsafe_b64decode(p256dh + "=")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return True
