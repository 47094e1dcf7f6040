from click.testing import CliRunner

from tools.puzzles.__main__ import main


def test_a_seed_gives_the_same_file_whatever_the_cache_holds(tmp_path):
    def made(cache, *wanted):
        out = tmp_path / "puzzles.csv"
        arguments = ["--seed", "1", "--cache", tmp_path / cache, "--out", out, *wanted]
        assert CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False).exit_code == 0
        return out.read_text()

    mate, piece = ("--want", "mateIn1", 1), ("--want", "hangingPiece", 1)
    first = made("one", *mate, *piece)
    made("other", *piece)
    assert made("other", *mate, *piece) == first
    assert len(first.splitlines()) == 3
