"""The `rookhall` command."""

import multiprocessing

from appliance.cli.main import rookhall
from appliance.host import bundle


def main() -> None:
    multiprocessing.freeze_support()
    bundle.settle_in()
    rookhall(prog_name="rookhall")


if __name__ == "__main__":
    main()
