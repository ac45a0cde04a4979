from tests.harness import lobby, pica


async def texts(reader, sala, query=""):
    page = await reader.get(f"/api/rooms/{sala}/chat?{query}")
    return [message["text"] for message in page["messages"]]


def heard(listener):
    return [message["text"] for message in listener.received("chat")]


async def test_text_in_any_script_arrives_as_written_and_moves_nothing(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    seq = (await ana.snapshot(sala))["seq"]
    text = "<b>¿Qué?</b> 你好 مرحبا 👩‍👩‍👧 '); --"
    await ana.do("say", sala=sala, text=f" {text}\0\r\n")
    for player in pair:
        message = await player.expect("chat", text=text)
        assert (message["author"], message["spectator"]) == (ana.player, False)
    assert (await ana.snapshot(sala))["seq"] == seq
    for bad in (" \n", "x" * 301):
        assert await ana.refused("say", sala=sala, text=bad) == "bad_message"


async def test_spectators_reach_the_players_only_after_the_end(pair, nodes, connect):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    caro, dani = [await connect(node) for node in nodes]
    for spectator in (caro, dani):
        await spectator.do("watch", sala=sala)
    await caro.do("say", sala=sala, text="Try 4567")
    await ana.do("say", sala=sala, text="Hmm")
    for listener in (ana, beto, dani):
        await listener.expect("chat", text="Hmm")
    assert heard(dani) == await texts(dani, sala) == ["Try 4567", "Hmm"]
    for player in pair:
        assert heard(player) == await texts(player, sala) == ["Hmm"]

    await ana.do("resign", sala=sala)
    assert await texts(beto, sala) == ["Try 4567", "Hmm"]
    await caro.do("say", sala=sala, text="So close")
    await beto.expect("chat", text="So close", spectator=True)


async def test_a_block_silences_one_author_for_one_reader(pair):
    ana, beto = pair
    sala = await lobby.meet(ana, beto)
    await ana.do("say", sala=sala, text="before")
    await beto.expect("chat")
    await beto.http("PUT", f"/api/me/blocks/{ana.id}")
    assert (await beto.get("/api/me/blocks"))["players"] == [ana.player]
    await ana.do("say", sala=sala, text="after")
    await ana.expect("chat", text="after")
    await ana.do("away")
    await beto.do("say", sala=sala, text="peace")
    await beto.expect("chat", text="peace")
    assert (heard(beto), await texts(beto, sala)) == (["before", "peace"], ["peace"])
    assert await texts(ana, sala) == ["before", "after", "peace"]


async def test_a_long_chat_is_paged(server, connect):
    ana = await connect(server, "Ana")
    sala = (await ana.do("create", game="darts"))["sala"]
    said = [str(number) for number in range(55)]
    for text in said:
        await ana.do("say", sala=sala, text=text)
    latest = await ana.get(f"/api/rooms/{sala}/chat")
    earlier = await texts(ana, sala, f"before={latest['messages'][0]['number']}")
    assert (latest["more"], earlier + await texts(ana, sala)) == (True, said)
