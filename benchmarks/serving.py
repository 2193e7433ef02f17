"""Fifty tables at once on one real server: every seat is a socket, and answers at random after a pause.

Afterwards the server is killed, and each table's record is held to the moves that were acknowledged.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

from rulewright.interpreter.replaying import read_record
from websockets.asyncio.client import connect

# Those of the first release, so that it can be measured beside today's.
GAMES = (
    *("connect-four", "dungeon-rummy", "kalah", "othello", "pili-pili", "tic-tac-toe", "tigris-euphrates"),
    *("zombiaki-2", "zombicide-2e", "zombicide-black-plague", "zombie-kidz"),
)


def new_table(url, game):
    wish = json.dumps({"game": game, "seats": ["human", "human"]}).encode()
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{url}/api/tables", wish) as response:
        return [each["token"] for each in json.load(response)["links"] if each["seats"]]


async def play(url, token, moves, pause, acknowledged, latencies):
    generator, answered, sent = random.Random(token), None, None
    async with connect(f"{url.replace('http', 'ws')}/api/seats/{token}", proxy=None) as socket:
        async for text in socket:
            message = json.loads(text)
            assert message["type"] != "refused", message
            if message["type"] == "accepted":
                acknowledged[int(message["turn"].partition(".")[2])] = sent[0]
            elif sent and message["turn"] != answered:
                latencies.append(time.perf_counter() - sent[1])
            if message["type"] != "table" or message["turn"] == answered:
                continue
            if message["outcome"] or message["moments"] >= moves:
                return
            sent = None
            if message["decision"]:
                await asyncio.sleep(generator.uniform(0, 2 * pause))
                answered, sent = (
                    message["turn"],
                    (generator.choice(message["decision"]["options"])["label"], time.perf_counter()),
                )
                await socket.send(json.dumps({"type": "move", "turn": answered, "option": sent[0]}))


async def play_all(url, tables, moves, pause):
    acknowledged, latencies = {tokens[0].partition(".")[0]: {} for tokens in tables}, []
    seats = (
        play(url, each, moves, pause, acknowledged[each.partition(".")[0]], latencies)
        for tokens in tables
        for each in tokens
    )
    await asyncio.gather(*seats)
    return acknowledged, latencies


def measure(python, count, moves, pause):
    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-m", "rulewright", "serve", "--port=0", f"--tables={folder}"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            url = re.search(r"(http\S+)/ ", server.stdout.readline())[1]
            tables, start = [new_table(url, GAMES[at % len(GAMES)]) for at in range(count)], time.perf_counter()
            acknowledged, latencies = asyncio.run(play_all(url, tables, moves, pause))
            seconds = time.perf_counter() - start
        finally:
            server.kill()
        kept = {name: [each[1] for each in read_record(Path(folder, f"{name}.record")).moves] for name in acknowledged}
    lost = sum(kept[name][at : at + 1] != [option] for name, own in acknowledged.items() for at, option in own.items())
    total, cuts = sum(map(len, acknowledged.values())), statistics.quantiles(latencies, n=100)
    middle, high = (round(cuts[at] * 1000) for at in (49, 94))
    which = "today" if python == sys.executable else "7f5022b"
    print(
        f"| {which} | {count} | {pause} s | {total:,} | {lost} | {total / seconds:.0f} | {middle} | {high} |",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=30, help="at each table")
    parser.add_argument("python", nargs="*", help="one that has commit 7f5022b installed")
    given = parser.parse_args()
    print("| Server | Tables | Mean pause | Moves | Lost | Moves a second | Median ms | 95th centile |")
    print("|---" + "|--:" * 7 + "|")
    for count, pause in ((10, 1), (50, 1), (50, 0)):
        for python in (sys.executable, *given.python):
            measure(python, count, given.moves, pause)
