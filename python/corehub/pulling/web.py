"""HTTP with one deadline, bounded retries, and errors in our own words, since a URL is itself a secret."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from pathlib import Path
from time import monotonic, time

import httpx
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, stop_after_attempt

from corehub.errors import CorehubError
from corehub.limits import MAX_BYTES

_MOST_TRIES = 4
_MOST_REDIRECTS = 5
_FIRST_WAIT_SECONDS = 0.5  # doubles with each try, unless the server says how long to wait
_CONNECT_SECONDS = 10
_WORTH_ANOTHER_TRY = {202, 408, 429, 500, 502, 503, 504}  # 202: the file is not ready yet
_ADVICE = {
    400: " Check the address and the credentials.",
    401: " Check the credentials.",
    403: " Check that the account may read it, and from this machine.",
    404: " Check the address.",
}

logging.getLogger("httpx").disabled = True  # it logs every URL


class PullFailed(CorehubError):
    """The message is logged, so it holds no address, credential or part of a reply."""


class _TryAgain(PullFailed):
    wait: float | None = None


@asynccontextmanager
async def connect(seconds: float) -> AsyncIterator["Web"]:
    timeouts = httpx.Timeout(None, connect=_CONNECT_SECONDS)
    try:
        async with asyncio.timeout(seconds), httpx.AsyncClient(timeout=timeouts, verify=_trust()) as client:
            yield Web(client, monotonic() + seconds)
    except TimeoutError:
        raise PullFailed(f"No whole reply came in {seconds:g} s. If it is only slow, raise the `timeout`.") from None


@dataclass(frozen=True)
class Web:
    client: httpx.AsyncClient
    deadline: float

    async def download(
        self,
        url: str,
        target: Path,
        *,
        login: tuple[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        form: Mapping[str, str] | None = None,
    ) -> str:
        """Writes the reply to `target`, and returns the path of the URL that gave it. A `form` is POSTed."""
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(_TryAgain), stop=stop_after_attempt(_MOST_TRIES), wait=_wait, reraise=True
        )
        try:
            request = self.client.build_request("POST" if form else "GET", url.strip(), headers=headers, data=form)
            return await retrying(self._try, request, login, target)
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError, ExceptionGroup):
            # The last is how a port out of range is reported.
            raise PullFailed("The address or a credential is malformed. An address starts with https://.") from None

    async def _try(self, request: httpx.Request, login: tuple[str, str] | None, target: Path) -> str:
        try:
            for _ in range(1 + _MOST_REDIRECTS):
                reply = await self.client.send(request, auth=login or httpx.USE_CLIENT_DEFAULT, stream=True)
                try:
                    if not reply.next_request:
                        self._check_status(reply)
                        await _save(reply, target)
                        return request.url.path
                finally:
                    await reply.aclose()
                if _origin(reply.next_request.url) == _origin(request.url):
                    request = reply.next_request
                else:  # no header, form or login follows to another host
                    request, login = self.client.build_request("GET", reply.next_request.url), None
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise PullFailed("The server's certificate is not trusted. Name its issuer in SSL_CERT_FILE.") from None
            raise _TryAgain("The server cannot be reached.") from None
        except (httpx.NetworkError, httpx.RemoteProtocolError, httpx.DecodingError, ssl.SSLError):
            raise _TryAgain("The reply broke off.") from None
        raise PullFailed("The server redirects without end.")

    def _check_status(self, reply: httpx.Response) -> None:
        if reply.status_code == httpx.codes.OK:
            return
        said = f"The server answered {reply.status_code} {httpx.codes.get_reason_phrase(reply.status_code)}".strip()
        if reply.status_code not in _WORTH_ANOTHER_TRY:
            raise PullFailed(f"{said}.{_ADVICE.get(reply.status_code, '')}")
        failure = _TryAgain(f"{said}.")
        failure.wait = _retry_after(reply.headers.get("Retry-After", ""))
        if failure.wait and monotonic() + failure.wait > self.deadline:
            raise PullFailed(f"{said}, and asks to wait {failure.wait:,.0f} s, which is past the feed's `timeout`.")
        raise failure


async def _save(reply: httpx.Response, target: Path) -> None:
    with target.open("wb") as file:
        async for block in reply.aiter_bytes():
            file.write(block)
            if file.tell() > MAX_BYTES:
                raise PullFailed(f"The reply is over the limit of {MAX_BYTES // 1024**3} GB.")


def _wait(state: RetryCallState) -> float:
    asked: float | None = getattr(state.outcome and state.outcome.exception(), "wait", None)
    return _FIRST_WAIT_SECONDS * 2.0 ** (state.attempt_number - 1) if asked is None else asked


def _retry_after(header: str) -> float | None:
    """Seconds, or a date."""
    if header.isdecimal():
        return float(header)
    with suppress(ValueError):
        return max(0, parsedate_to_datetime(header).timestamp() - time())
    return None


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


@cache
def _trust() -> ssl.SSLContext:
    """Slow to load, so all pulls share it."""
    return httpx.create_ssl_context()
