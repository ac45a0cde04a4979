"""A crowd is let in a few at a time, and whoever gives up in the queue harms nobody."""

import asyncio
from collections import Counter
from urllib.parse import urlsplit

from tertulia.server.realtime.arrivals import PER_TURN, Arrivals

UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def test_arrivals_keep_their_order_and_leave_turns_for_other_work():
    arrivals, begun, turn = Arrivals(), [], 0
    for number in range(50):
        arrivals.add(lambda number=number: begun.append((number, turn)))
    while len(begun) < 50:
        turn += 1
        await asyncio.sleep(0)
    numbers, turns = zip(*begun, strict=True)
    assert numbers == tuple(range(50))
    assert max(Counter(turns).values()) == PER_TURN


async def test_everyone_who_stays_in_the_queue_is_let_in(server):
    address = urlsplit(server.url)
    crowd = [await asyncio.open_connection(address.hostname, address.port) for _ in range(120)]
    for _, writer in crowd:
        writer.write(UPGRADE)
    for _, writer in crowd[::2]:
        writer.transport.abort()
    for reader, writer in crowd[1::2]:
        assert (await reader.readuntil(b"pingInterval")).startswith(b"HTTP/1.1 101")
        writer.close()


async def test_bytes_sent_before_the_handshakes_answer_leave_nothing_behind(start_server):
    server = await start_server()
    address, page = urlsplit(server.url), b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n"
    crowd = [await asyncio.open_connection(address.hostname, address.port) for _ in range(200)]
    for request in (page + page + UPGRADE, *[UPGRADE] * 10):
        for _, writer in crowd:
            if not writer.is_closing():
                writer.write(request)
        await asyncio.sleep(0.02)
    for _, writer in crowd:
        writer.transport.abort()
    await server.stop()
    assert '"level":"error"' not in server.log
