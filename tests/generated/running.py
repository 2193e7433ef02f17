"""Holds a check to generated examples."""

from hypothesis import HealthCheck, Phase, given, reject, seed, settings

from .oracles import AtALimit


def hold(check, examples, count, start=1, shrinks=False):
    """Gives what the check returned for each example. The same `start` gives the same examples."""
    results, phases = [], [Phase.generate, *[Phase.shrink] * shrinks]

    @seed(start)
    @settings(
        max_examples=count,
        deadline=None,
        database=None,
        phases=phases,
        suppress_health_check=[*HealthCheck],
        report_multiple_bugs=False,
    )
    @given(examples)
    def run(example):
        try:
            results.append(check(example))
        except AtALimit:
            reject()

    run()
    return results
