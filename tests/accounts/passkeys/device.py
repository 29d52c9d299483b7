"""A device that makes and uses one passkey, and what its owner does on the site with it."""

import hashlib
import json
import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from django.test import Client
from fido2.cose import ES256
from fido2.utils import websafe_encode
from fido2.webauthn import AttestationObject, AttestedCredentialData, AuthenticatorData, CollectedClientData

from tests.accounts.documents import PASSWORD

PASSKEYS = "/accounts/passkeys/"
PRESENT, VERIFIED, ATTESTED = 0x01, 0x04, 0x40


class Device:
    def __init__(self, member):
        self.member = member
        self.key = ec.generate_private_key(ec.SECP256R1())
        self.id = secrets.token_bytes(16)
        self.origin, self.flags, self.handle = "https://testserver", PRESENT | VERIFIED, None

    def create(self, options):
        self.handle = options["publicKey"].get("user", {}).get("id")
        public = AttestedCredentialData.create(bytes(16), self.id, ES256.from_cryptography_key(self.key.public_key()))
        attestation = AttestationObject.create("none", self._data(self.flags | ATTESTED, public), {})
        return self._credential(clientDataJSON=self._client("create", options), attestationObject=attestation)

    def get(self, client):
        asked, data = self._client("get", client.post(f"{PASSKEYS}challenge/").json()), self._data(self.flags)
        signature = self.key.sign(data + asked.hash, ec.ECDSA(SHA256()))
        return self._credential(clientDataJSON=asked, authenticatorData=data, signature=signature)

    def send(self, action, **fields):
        return self.member.client.post(f"{PASSKEYS}{action}/", {"owner": self.member.owner} | fields)

    def add(self, name="", **proof):
        options = self.send("begin", **proof or {"password": PASSWORD}).json()
        reply = self.send("add", name=name, credential=self.create(options))
        assert reply.status_code == 204, reply.text
        return self

    def sign_in(self, client=None, **fields):
        client = client or Client()
        return client.post(f"{PASSKEYS}sign-in/", {"credential": self.get(client)} | fields, follow=True)

    def _client(self, kind, options):
        return CollectedClientData.create(f"webauthn.{kind}", options["publicKey"]["challenge"], self.origin)

    def _data(self, flags, credential=b""):
        return AuthenticatorData.create(hashlib.sha256(b"testserver").digest(), flags, 0, credential)

    def _credential(self, **parts):
        response = {name: websafe_encode(part) for name, part in parts.items()} | {"userHandle": self.handle}
        name = websafe_encode(self.id)
        return json.dumps({"type": "public-key", "id": name, "rawId": name, "response": response})
