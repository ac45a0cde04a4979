"""Darts in a real room."""

ME, OPEN = {"kind": "me"}, {"kind": "open"}


async def sit_down(ana, ben, seats=(ME, OPEN), **fields):
    sala = (await ana.do("create", game="darts", seats=list(seats), first=0, **fields))["sala"]
    await ben.do("join", sala=sala)
    return sala


async def test_two_on_one_device_and_one_away_enter_and_undo(server, connect):
    ana, ben = await connect(server, "Ana"), await connect(server, "Ben")
    seats = (ME, {**ME, "name": "Caro"}, OPEN)
    sala = await sit_down(ana, ben, seats, options={"mode": "x01", "start": 301, "in": "double"})
    await ana.move(sala, type="visit", total=160)
    await ana.move(sala, type="dart", bed=" d 20")
    await ana.move(sala, type="endTurn")
    refusal = await ben.try_move(sala, type="visit", total=180)
    assert (refusal["code"], refusal["total"]) == ("impossible_opening", 180)
    await ben.move(sala, type="dart", bed="D25")
    result = await ana.expect("result", jugadorId=2)
    assert (result["turno"], result["state"]["scores"]) == (1, [141, 261, 251])

    assert (await ana.try_move(sala, type="undo"))["code"] == "needs_consent"
    await ana.move(sala, type="askUndo", own=True)
    await ben.move(sala, type="answerUndo", accept=True)
    await ana.move(sala, type="undo")
    snapshot = await ben.snapshot(sala)
    assert (snapshot["state"]["scores"], snapshot["toMove"]) == ([141, 301, 301], [1])
    assert [result["type"] for result in snapshot["history"]] == ["visit"]


async def test_a_timeout_counts_the_rest_of_the_visit_as_misses(server, connect):
    ana, ben = await connect(server, "Ana"), await connect(server, "Ben")
    await sit_down(ana, ben, tiempoTurno=1)
    event = await ben.expect("state", timedOut=[0])
    assert (event["state"]["averages"], event["toMove"]) == ([0, None], [1])
    assert not ben.received("result")


async def test_giving_up_alone_is_no_draw(server, connect):
    ana = await connect(server)
    await ana.do("resign", sala=(await ana.do("create", game="darts", seats=[ME]))["sala"])
    record = (await ana.get(f"/api/players/{ana.id}"))["games"]["darts"]["record"]
    assert record == {"wins": 0, "losses": 1, "draws": 0}
