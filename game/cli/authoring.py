from argparse import Namespace


def run(arguments: Namespace) -> None:
    pass
