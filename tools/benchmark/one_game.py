"""Measures one game in a process of its own, so that its memory is that game's alone."""

# As in main.py, nothing is imported at the top, where a bot's worker process would import it too.
if __name__ == "__main__":
    import json
    import sys
    from dataclasses import asdict

    from tools.benchmark import frames, phones

    asked = (sys.argv[1], sys.argv[2], float(sys.argv[3]))
    timings = (
        phones.measure(*asked, "--cheering" in sys.argv) if "--phones" in sys.argv else frames.measure(*asked)
    )
    print(json.dumps(asdict(timings)))
