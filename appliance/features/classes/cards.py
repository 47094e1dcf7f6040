"""Generated usernames, and the codes on sign-in cards."""

import random
import secrets

from appliance.features.accounts import digest_of

# Words that children know in many languages.
_QUALITIES = (
    "Alfa Aqua Astro Bravo Cosmo Delta Disco Echo Extra Giga Jazz Lotus Luna Magna Mango Mars "
    "Mega Neon Ninja Nova Omega Orion Pixel Polar Samba Solar Super Tango Turbo Ultra"
)
_ANIMALS = (
    "Albatros Alpaca Bison Boa Cobra Colibri Condor Dingo Dino Dodo Emu Gecko Ibis Iguana Impala Jaguar "
    "Kiwi Koala Lama Lemur Okapi Orca Panda Pony Puma Tapir Tiger Wombat Yak Zebra"
)

# Crockford's base 32: 60 bits in all, with no letters that a child could take for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS, _GROUP_LENGTH = 3, 4


def new_username() -> str:
    """It says nothing of the real name, because everyone can see it."""
    quality, animal = random.choice(_QUALITIES.split()), random.choice(_ANIMALS.split())
    return f"{quality}{animal}{random.randrange(10, 100)}"


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))


def digest_of_code(typed: str) -> str:
    return digest_of("".join(filter(str.isalnum, typed.upper())).translate(_LOOK_ALIKES))
