"""The log: JSON lines on standard error, or plain lines on a terminal."""

import logging
import re
import sys
from datetime import UTC, datetime
from traceback import format_exception

import orjson

_FRAME = re.compile(r'^[ |]*(File ".*", line \d+, in \S+)$', re.MULTILINE)
_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _Lines(logging.Formatter):
    """An error's own text may quote a rack or a token, so only `debug` shows it."""

    def __init__(self, as_json: bool, debug: bool) -> None:
        super().__init__()
        self._as_json = as_json
        self._debug = debug

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage().strip()
        if not self._debug:
            # After its first line, asyncio describes the failed task and its arguments.
            message = message.partition("\n")[0]
            if record.name == "asyncio":
                message = message.partition("(")[0]
        fields = {k: v for k, v in vars(record).items() if k not in _STANDARD_FIELDS}
        error = record.exc_info and record.exc_info[1]
        trace = {"traceback": self._trace(error)} if error else {}
        if not self._as_json:
            words = [record.levelname, message, *(f"{k}={v}" for k, v in fields.items())]
            return "\n".join([" ".join(words), *trace.values()])
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
            **trace,
        }
        encodable = {name: text.encode(errors="replace").decode() for name, text in line.items()}
        return orjson.dumps(encodable | fields, default=str).decode()

    def _trace(self, error: BaseException) -> str:
        whole = "".join(format_exception(error)).rstrip()
        if self._debug:
            return whole
        frames = [f"  {frame}" for frame in _FRAME.findall(whole)]
        return "\n".join(["Traceback (most recent call last):", *frames, type(error).__name__])


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines(as_json=not sys.stderr.isatty(), debug=level == "debug"))
    ours = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(ours, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("tertulia").setLevel(ours)
    for name in ("engineio.server", "socketio.server"):
        # Without a level they add a handler of their own. Their remarks name live sessions.
        logging.getLogger(name).setLevel(logging.ERROR)
        logging.getLogger(name).addFilter(lambda record: bool(record.exc_info))
