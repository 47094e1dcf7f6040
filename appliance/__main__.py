"""The `rookhall` command."""

from appliance.cli.main import rookhall
from appliance.host import bundle


def main() -> None:
    bundle.settle_in()
    rookhall(prog_name="rookhall")


if __name__ == "__main__":
    main()
