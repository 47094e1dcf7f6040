"""The `rookhall` command."""

from appliance.cli.main import rookhall


def main() -> None:
    rookhall(prog_name="rookhall")


if __name__ == "__main__":
    main()
