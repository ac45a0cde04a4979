"""Running the host's commands as a host would."""

import asyncio
from subprocess import DEVNULL, PIPE

from tests.harness.process import COMMAND, environment


async def run(folder, *arguments, stdin=None, **settings):
    """The exit status, standard output as bytes, and standard error."""
    process = await asyncio.create_subprocess_exec(
        COMMAND,
        *map(str, arguments),
        env=environment(folder, **settings),
        stdin=DEVNULL if stdin is None else PIPE,
        stdout=PIPE,
        stderr=PIPE,
    )
    try:
        async with asyncio.timeout(90):
            output, errors = await process.communicate(stdin)
    except TimeoutError:
        process.kill()
        raise
    return process.returncode, output, errors.decode()


async def succeeds(folder, *arguments, **settings):
    status, output, errors = await run(folder, *arguments, **settings)
    assert (status, errors) == (0, ""), errors
    return output.decode()


async def one_line(folder, *arguments, **settings):
    """Why the command failed, which must be all that it printed."""
    status, output, errors = await run(folder, *arguments, **settings)
    assert status != 0
    assert not output
    assert errors.startswith("tertulia: "), errors
    assert errors.count("\n") == 1, errors
    return errors
