"""Guests, accounts and their credentials."""

from appliance.features.accounts.credentials.authenticator import Authenticator
from appliance.features.accounts.credentials.passwords import Passwords
from appliance.features.accounts.credentials.secret_tokens import digest_of
from appliance.features.accounts.credentials.sessions import SigningKey
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.hooks import (
    CLASS_PLACES,
    CREDENTIALS_CHANGED,
    ENDING_CARD,
    ERASING_GUEST,
    GAMES_ON_OFFER,
    HANDING_OVER,
    LEARNING_ON_OFFER,
    NAMES_LEFT,
    PURGING,
    TOURNAMENTS_ON_OFFER,
)
from appliance.features.accounts.own_account import OwnAccount
from appliance.features.accounts.shapes import (
    Auth,
    ClassPlace,
    Language,
    NewPassword,
    Profile,
    Secret,
    Username,
    WorkingTokens,
)
from appliance.features.accounts.sharing import Invitation, QrCode, invitation_to
from appliance.features.accounts.sign_in import SignIn
from appliance.features.accounts.sign_on.service import SingleSignOn
from appliance.features.accounts.tables import ACCOUNTS, ADMINS
from appliance.features.accounts.users import Handover, User, Users, in_readers_words
