"""What makes a name, a password or an e-mail address acceptable, in words fit to show beside the field."""

import re

from appliance.foundation.core.errors import InvalidField
from appliance.words import say

MAX_NAME = 40
MIN_PASSWORD = 8
MAX_PASSWORD = 128
MAX_EMAIL = 254

NAME_PATTERN = rf"[A-Za-z0-9_]{{1,{MAX_NAME}}}"
_EMAIL_PATTERN = r"[^@\s]+@[^@\s]+"


def valid_name(name: str, field: str = "username") -> str:
    # Phone keyboards put a space after a completed word.
    name = name.strip(" ")
    if not re.fullmatch(NAME_PATTERN, name):
        raise InvalidField(
            field,
            say(
                "Username must be 1 to {most, number} letters (A to Z), digits or _, with no spaces.",
                most=MAX_NAME,
            ),
        )
    return name


def valid_password(password: str, field: str = "password") -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise InvalidField(
            field,
            say(
                "Password must be {least, number} to {most, number} characters long.",
                least=MIN_PASSWORD,
                most=MAX_PASSWORD,
            ),
        )
    if not (any(map(str.isalpha, password)) and any(map(str.isdigit, password))):
        raise InvalidField(field, say("Password must have at least one letter and one digit."))
    return password


def valid_email(email: str | None) -> str | None:
    email = (email or "").strip()
    if not email:
        return None
    if len(email) > MAX_EMAIL or not email.isprintable() or not re.fullmatch(_EMAIL_PATTERN, email):
        raise InvalidField("email", say("An e-mail address must look like name@example.org."))
    return email
