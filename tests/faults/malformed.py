"""Input that is right but for one place, made from a JSON schema. The same on every run."""

from random import Random
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

AWKWARD = [
    *(None, True, -1, 2**31, 2**63 - 1, 2**63, 10**40, 1e308, [], {}),
    *("", " ", "\0", "a\0b", "\ud800", "%_\\'", "١٢٣٤", "²", "ß" * 24, "\r\nX: y", "9" * 5000),
]
_LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())
ANY_JSON = st.recursive(
    _LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=6
)


def samples(strategy, count):
    """Drawn beforehand, since Hypothesis cannot drive a connection that is already open."""
    drawn = []
    quietly = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}

    @settings(max_examples=count, derandomize=True, phases=[Phase.generate], **quietly)
    @given(strategy)
    def collect(value):
        drawn.append(value)

    collect()
    return drawn


class Maker(NamedTuple):
    definitions: dict
    known: dict
    """By field, a value that the server knows, such as a room's code."""
    rng: Random

    def branches(self, schema):
        if "$ref" in schema:
            return self.branches(self.definitions[schema["$ref"].rpartition("/")[2]])
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            real = [choice for choice in choices if choice.get("type") != "null"]
            return [branch for choice in real for branch in self.branches(choice)]
        return [schema]

    def value(self, schema, field=None):
        """With every optional field, so that each can be spoilt."""
        if field in self.known:
            return self.known[field]
        schema = self.rng.choice(self.branches(schema))
        if "const" in schema or "enum" in schema:
            return self.rng.choice(schema.get("enum") or [schema["const"]])
        if schema.get("default") is not None:
            return schema["default"]
        match schema.get("type"):
            case "object":
                return {k: self.value(v, k) for k, v in schema.get("properties", {}).items()}
            case "array":
                return [self.value(schema["items"], f"{field}[]") for _ in range(2)]
            case "integer":
                return self.rng.randint(1, 8)
            case "boolean":
                return False
        return "A"


def spoilt(value, junk):
    """`value` with each of its parts in turn replaced by each piece of junk, or left out."""
    yield from junk
    if isinstance(value, dict):
        yield {**value, "\0": 1}
        for field, part in value.items():
            yield {other: value[other] for other in value if other != field}
            yield from ({**value, field: bad} for bad in spoilt(part, junk))
    elif isinstance(value, list) and value:
        yield value[:1] * 70
        yield from ([bad, *value[1:]] for bad in spoilt(value[0], junk))


def spoilt_records(record, count):
    """A record with a few of its words and bytes replaced."""
    words = record.encode().replace(b"\n", b" \n ").split(b" ")
    awkward = [str(each).encode(errors="surrogatepass") for each in AWKWARD]
    new_word = st.sampled_from(words) | st.sampled_from(awkward) | st.binary(max_size=8)
    edit = st.tuples(st.integers(0, len(words) - 1), st.integers(0, 2), new_word)

    def apply(edits):
        changed = list(words)
        for place, kept, word in edits:
            changed[place] = changed[place][:kept] + word
        return b" ".join(changed).replace(b" \n ", b"\n")

    edited = st.lists(edit, min_size=1, max_size=3).map(apply)
    each_word = [apply([(at, 1, word)]) for at in range(len(words)) for word in awkward]
    return samples(edited, count), each_word
