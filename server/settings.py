"""What a host can set. Each field is a flag and a TERTULIA_… variable."""

import os
import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TERTULIA_",
        env_ignore_empty=True,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
    )

    host: str = "127.0.0.1"
    """The address to listen on. 0.0.0.0 lets in other machines."""
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    """The port to listen on. 0 picks a free one."""
    data: Path = Field(default_factory=lambda: user_data_path("tertulia", appauthor=False))
    """The folder for the default database, word lists and caches."""
    database: str | None = None
    """A SQLite file or a postgresql:// URL. By default, tertulia.db in the data folder."""
    base_path: str = ""
    """The sub-path that a proxy serves this under, such as /games."""
    public_url: HttpUrl | None = None
    """The scheme and host that players use, if the proxy does not pass them on."""
    trusted_proxies: str = "127.0.0.1,::1"
    """Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed."""
    rate_limits: bool = True
    """'off' lifts the rate and per-address limits, for load tests."""
    bot_workers: Annotated[int, Field(ge=1, le=64)] = 1
    """Worker processes for each game's bots."""
    invitation_code: SecretStr | None = None
    """A code of 6 to 64 characters that newcomers must give. By default, anyone may play."""
    keep_days: Annotated[int, Field(ge=1, le=36_500)] | None = None
    """Deletes each game this many days after its end. By default, games are kept for good."""
    metrics_token: SecretStr | None = None
    """Turns on /metrics, for callers with this bearer token of at least 16 characters."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """debug, info, warning or error."""

    @field_validator("port", mode="before")
    @classmethod
    def _not_a_service_link(cls, port: object) -> object:
        """Kubernetes sets TERTULIA_PORT=tcp://… wherever a service is named tertulia."""
        return cls.model_fields["port"].default if str(port).startswith("tcp://") else port

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().lower()

    @field_validator("data")
    @classmethod
    def _home_folder(cls, folder: Path) -> Path:
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's raises for an unknown user)

    @field_validator("invitation_code")
    @classmethod
    def _hard_to_guess(cls, code: SecretStr | None) -> SecretStr | None:
        letters = "".join(code.get_secret_value().split()) if code else ""
        if code is not None and not (6 <= len(letters) <= 64 and letters.isprintable()):
            raise ValueError("use 6 to 64 characters")
        return code

    @field_validator("metrics_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[!-~]{16,}", token.get_secret_value()):
            raise ValueError("use at least 16 ASCII characters, without spaces")
        return token

    @field_validator("base_path")
    @classmethod
    def _one_leading_slash(cls, path: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9._~/-]*", path):
            raise ValueError("use a plain path, such as /games")
        return "".join(f"/{part}" for part in path.split("/") if part)

    @field_validator("public_url", mode="before")
    @classmethod
    def _only_an_origin(cls, url: object, info: ValidationInfo) -> object:
        """A path would be ignored, so the only one allowed is the base path."""
        origin = rf"https?://[^/?#]+({re.escape(info.data.get('base_path', ''))})?/?"
        if url is not None and not re.fullmatch(origin, str(url).strip(), re.IGNORECASE):
            raise ValueError("use the form https://games.example.org, and --base-path for a path")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, proxies: str) -> str:
        if proxies != "*":
            for proxy in proxies.split(","):
                ip_network(proxy.strip())
        return proxies

    @property
    def default_database(self) -> Path:
        return self.data / "tertulia.db"

    @property
    def database_location(self) -> str:
        return self.database or str(self.default_database)
